package lifeboard.desktop.swing;

import java.util.List;
import java.util.function.Function;
import lifeboard.local.SettingsStore;

/**
 * A persistent setting with a fixed list of values.
 *
 * @param values the first is the default, which also replaces an unknown stored value
 * @param serializer returns a value's text in the settings file, which must not depend on a Java
 *     name
 */
public record Setting<T>(String key, List<T> values, Function<T, String> serializer) {
  public static Setting<Boolean> ofBoolean(String key, boolean defaultValue) {
    return new Setting<>(key, List.of(defaultValue, !defaultValue), String::valueOf);
  }

  public T read(SettingsStore settings) {
    String storedValue = settings.get(key);
    return values.stream()
        .filter(value -> toStoredValue(value).equals(storedValue))
        .findAny()
        .orElse(values.getFirst());
  }

  public void write(SettingsStore settings, T value) {
    settings.put(key, toStoredValue(value));
  }

  private String toStoredValue(T value) {
    return serializer.apply(value);
  }
}
