package lifeboard.protocol.json;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.Map;
import lifeboard.engine.Cells;
import lifeboard.engine.volume.Voxels;
import lifeboard.protocol.ErrorCode;
import lifeboard.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a record as a JSON object. Unlike Gson's adapter, it requires every component
 * that is not {@code @Nullable}, and its errors name the field.
 */
final class StrictRecordAdapter<T> extends TypeAdapter<T> {
  private record ComponentBinding(
      int index, Method accessor, TypeAdapter<Object> adapter, boolean optional) {}

  private final Class<T> type;
  private final Constructor<T> constructor;
  private final Map<String, ComponentBinding> fields = new LinkedHashMap<>();

  /** The component that shares the field of a {@link LayeredRleAdapter}; null if there is none. */
  private final @Nullable ComponentBinding voxels;

  @SuppressWarnings("unchecked") // Each adapter is used only for its own component.
  StrictRecordAdapter(Gson gson, Class<T> type) {
    this.type = type;
    RecordComponent[] components = type.getRecordComponents();
    Class<?>[] types = new Class<?>[components.length];
    for (int i = 0; i < components.length; i++) {
      RecordComponent component = components[i];
      types[i] = component.getType();
      var adapter =
          component.getType() == Voxels.class
              ? new LayeredRleAdapter()
              : (TypeAdapter<Object>) gson.getAdapter(TypeToken.get(component.getGenericType()));
      boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
      fields.put(
          component.getName(), new ComponentBinding(i, component.getAccessor(), adapter, optional));
    }
    voxels = fields.remove(LayeredRleAdapter.VOXELS_COMPONENT_NAME);
    try {
      constructor = type.getConstructor(types);
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " must be public", e);
    }
  }

  Class<T> getType() {
    return type;
  }

  @Override
  public void write(JsonWriter out, T value) throws IOException {
    writeFields(out.beginObject(), value);
    out.endObject();
  }

  void writeFields(JsonWriter out, Object record) throws IOException {
    for (Map.Entry<String, ComponentBinding> field : fields.entrySet()) {
      ComponentBinding binding;
      Object value;
      try {
        binding = selectBinding(field.getKey(), field.getValue());
        value = binding.accessor().invoke(record);
        if (value == null && binding.equals(voxels)) {
          value = field.getValue().accessor().invoke(record);
        }
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("Cannot read " + field.getKey(), e);
      }
      if (value != null) {
        binding.adapter().write(out.name(field.getKey()), value);
      }
    }
  }

  @Override
  public T read(JsonReader in) throws IOException {
    StrictTypeAdapters.expectToken(in, JsonToken.BEGIN_OBJECT, "an object");
    return read(in, false);
  }

  T read(JsonReader in, boolean rejectUnknownFields) throws IOException {
    @Nullable Object[] values = new Object[constructor.getParameterCount()];
    in.beginObject();
    while (in.hasNext()) {
      String name = in.nextName();
      ComponentBinding field = fields.get(name);
      if (field != null && in.peek() != JsonToken.NULL) {
        ComponentBinding binding = selectBinding(name, field);
        Object value = readField(in, name, binding);
        if (value instanceof Voxels) {
          values[binding.index()] = value;
          values[field.index()] = field.optional() ? null : Cells.EMPTY;
        } else {
          values[field.index()] = value;
        }
      } else if (field == null
          && rejectUnknownFields
          && !name.equals("type")
          && !name.equals("id")) {
        throw new Refusal(
            ErrorCode.MALFORMED, "This command has no field " + StrictTypeAdapters.quote(name));
      } else {
        in.skipValue();
      }
    }
    in.endObject();
    fields.forEach((name, field) -> {
      if (values[field.index()] == null && !field.optional()) {
        throw new Refusal(ErrorCode.MALFORMED, StrictTypeAdapters.quote(name) + " is missing");
      }
    });
    return newInstance(values);
  }

  private ComponentBinding selectBinding(String name, ComponentBinding field) {
    return voxels != null && name.equals(LayeredRleAdapter.FIELD_NAME) ? voxels : field;
  }

  private static Object readField(JsonReader in, String name, ComponentBinding field)
      throws IOException {
    try {
      return field.adapter().read(in);
    } catch (Refusal e) {
      throw new Refusal(e.code(), StrictTypeAdapters.quote(name) + ": " + e.getMessage());
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new Refusal(
          ErrorCode.INVALID_VALUE, StrictTypeAdapters.quote(name) + ": " + e.getMessage());
    }
  }

  private T newInstance(@Nullable Object[] values) {
    try {
      return constructor.newInstance(values);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IllegalArgumentException invalid) {
        throw new Refusal(ErrorCode.INVALID_VALUE, invalid.getMessage());
      }
      throw new LinkageError("Cannot instantiate " + type, e);
    }
  }
}
