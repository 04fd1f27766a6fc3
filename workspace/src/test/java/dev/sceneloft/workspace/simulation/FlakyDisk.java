package dev.sceneloft.workspace.simulation;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.CopyOption;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.tests.mockfile.FilterFileSystemProvider;

/**
 * The real disk, until it fills up, or until the process that writes to it is as good as killed.
 */
final class FlakyDisk extends FilterFileSystemProvider {
  private final AtomicLong writesLeft = new AtomicLong(Long.MAX_VALUE);
  private volatile boolean kills;

  FlakyDisk() {
    super("flaky://", FileSystems.getDefault());
  }

  /** After so many writes, nothing more can be made. Files can still be renamed and deleted. */
  void fillAfter(int writes) {
    writesLeft.set(writes);
  }

  void free() {
    writesLeft.set(Long.MAX_VALUE);
  }

  /** After so many writes nothing changes any more, so no clean-up gets through. */
  void killAfter(int writes) {
    kills = true;
    writesLeft.set(writes);
  }

  private void write(boolean needsSpace) throws IOException {
    if ((needsSpace || kills) && writesLeft.getAndDecrement() <= 0) {
      throw new IOException("No space left on device");
    }
  }

  private void open(Set<? extends OpenOption> options) throws IOException {
    if (options.contains(StandardOpenOption.WRITE) || options.contains(StandardOpenOption.APPEND)) {
      write(true);
    }
  }

  @Override
  public FileChannel newFileChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    open(options);
    return super.newFileChannel(path, options, attributes);
  }

  @Override
  public SeekableByteChannel newByteChannel(
      Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
      throws IOException {
    open(options);
    return super.newByteChannel(path, options, attributes);
  }

  @Override
  public OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
    write(true);
    return super.newOutputStream(path, options);
  }

  @Override
  public void createDirectory(Path folder, FileAttribute<?>... attributes) throws IOException {
    if (!Files.exists(folder)) {
      write(true);
    }
    super.createDirectory(folder, attributes);
  }

  @Override
  public void createLink(Path link, Path existing) throws IOException {
    write(true);
    super.createLink(link, existing);
  }

  @Override
  public void copy(Path from, Path to, CopyOption... options) throws IOException {
    write(true);
    super.copy(from, to, options);
  }

  @Override
  public void move(Path from, Path to, CopyOption... options) throws IOException {
    write(false);
    super.move(from, to, options);
  }

  @Override
  public void delete(Path path) throws IOException {
    write(false);
    super.delete(path);
  }

  @Override
  public boolean deleteIfExists(Path path) throws IOException {
    write(false);
    return super.deleteIfExists(path);
  }
}
