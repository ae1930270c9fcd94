package lifeboard.protocol.json;

import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.regex.Pattern;
import lifeboard.engine.Cells;
import lifeboard.engine.ResourceLimitException;
import lifeboard.engine.volume.Voxels;

/**
 * Reads and writes the field {@code rle} of a record that also has a component {@code voxels}. Its
 * value is {@link Voxels} if the text has several layers, and otherwise {@link Cells}.
 */
final class LayeredRleAdapter extends TypeAdapter<Object> {
  static final String FIELD_NAME = "rle";
  static final String VOXELS_COMPONENT_NAME = "voxels";

  /** In 2-D RLE, a slash can only be in a comment, in the header or after the end. */
  private static final Pattern LAYERED_PREFIX = Pattern.compile("[^#=!/]*+/");

  @Override
  public Object read(JsonReader in) throws IOException {
    String text = StrictTypeAdapters.readString(in);
    try {
      return LAYERED_PREFIX.matcher(text).lookingAt()
          ? Voxels.parseBody(text)
          : StrictTypeAdapters.parseCells(text);
    } catch (ResourceLimitException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  @Override
  public void write(JsonWriter out, Object value) throws IOException {
    if (value instanceof Voxels voxels) {
      out.value(voxels.formatBody());
    } else {
      StrictTypeAdapters.writeCells(out, (Cells) value);
    }
  }
}
