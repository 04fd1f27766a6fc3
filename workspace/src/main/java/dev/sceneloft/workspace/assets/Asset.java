package dev.sceneloft.workspace.assets;

import java.util.List;

/** A file or folder of the project. The project's own folder has the empty path. */
public record Asset(String path, boolean isFolder) {

  public static List<String> pathsOf(List<Asset> assets) {
    return assets.stream().map(Asset::path).toList();
  }
}
