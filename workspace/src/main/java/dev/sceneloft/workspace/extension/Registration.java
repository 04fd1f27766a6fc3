package dev.sceneloft.workspace.extension;

/** Something that has been added to the editor. */
@FunctionalInterface
public interface Registration extends AutoCloseable {
  /** Takes it out again. Closing twice does no harm. */
  @Override
  void close();
}
