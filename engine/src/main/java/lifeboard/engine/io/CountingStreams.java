package lifeboard.engine.io;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.LongConsumer;

/**
 * Streams that report their cumulative byte count to a listener, which may throw to abort the
 * transfer. Not thread-safe.
 */
public final class CountingStreams {
  private CountingStreams() {}

  public static final class Input extends FilterInputStream {
    private final LongConsumer listener;
    private long byteCount;

    public Input(InputStream in, LongConsumer listener) {
      super(in);
      this.listener = listener;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = in.read(bytes, offset, length);
      byteCount += Math.max(0, count);
      listener.accept(byteCount);
      return count;
    }
  }

  public static final class Output extends FilterOutputStream {
    private final LongConsumer listener;
    private long byteCount;

    public Output(OutputStream out, LongConsumer listener) {
      super(out);
      this.listener = listener;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      byteCount += length;
      listener.accept(byteCount);
    }
  }
}
