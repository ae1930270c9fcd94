package lifeboard.engine;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Sparse map from two-dimensional block coordinates to values. Not thread-safe. */
public final class BlockMap<V> {
  /**
   * Linked, because filling one open-addressed table in another's slot order takes quadratic time.
   */
  private final Long2ObjectLinkedOpenHashMap<V> values = new Long2ObjectLinkedOpenHashMap<>();

  public @Nullable V get(int x, int y) {
    return values.get(packKey(x, y));
  }

  public void put(int x, int y, V value) {
    values.put(packKey(x, y), value);
  }

  public void remove(int x, int y) {
    values.remove(packKey(x, y));
  }

  public int size() {
    return values.size();
  }

  public Collection<V> values() {
    return values.values();
  }

  void forEach(Visitor<V> visitor) {
    for (Long2ObjectMap.Entry<V> entry : values.long2ObjectEntrySet()) {
      visitor.visit(unpackX(entry.getLongKey()), unpackY(entry.getLongKey()), entry.getValue());
    }
  }

  /** Visits the entries within {@code range}, in O(min(range area, map size)) time. */
  public void forEachIn(Rect range, Visitor<V> visitor) {
    if (range.area() > size()) {
      forEach((x, y, value) -> {
        if (range.contains(x, y)) {
          visitor.visit(x, y, value);
        }
      });
      return;
    }
    for (int y = range.y(); y < range.bottom(); y++) {
      for (int x = range.x(); x < range.right(); x++) {
        V value = get(x, y);
        if (value != null) {
          visitor.visit(x, y, value);
        }
      }
    }
  }

  /** Returns the keys of all entries in row-major order. */
  long[] getSortedKeys() {
    long[] keys = values.keySet().toLongArray();
    Arrays.sort(keys);
    return keys;
  }

  V getByKey(long key) {
    return values.get(key);
  }

  /** Packs coordinates into a key whose numeric order is row-major order. */
  public static long packKey(int x, int y) {
    return ((long) y << 32) + ((long) x - Integer.MIN_VALUE);
  }

  static int unpackX(long key) {
    return (int) key + Integer.MIN_VALUE;
  }

  static int unpackY(long key) {
    return (int) (key >> 32);
  }

  /** Callback for the entries of a map. */
  @FunctionalInterface
  public interface Visitor<V> {
    void visit(int x, int y, V value);
  }
}
