package dev.sceneloft.runtime.asset;

import java.util.function.BiFunction;
import java.util.function.Predicate;

/** A loader made of two functions. */
record SimpleLoader<T>(
    Class<T> type, Predicate<String> filter, BiFunction<Project, String, T> reader)
    implements AssetLoader<T> {
  @Override
  public boolean accepts(String path) {
    return filter.test(path);
  }

  @Override
  public T load(Project project, String path) {
    return reader.apply(project, path);
  }
}
