package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import java.util.Map;

/**
 * A scene or prefab as it was read, with its bulk data in place of the paths that name it.
 *
 * @param stamp that of the file, with those of the side files as its parts
 * @param faults why a side file could not be read, by its path, which the scene then keeps
 */
public record LoadedScene(SceneFile file, FileStamp stamp, Map<String, Message> faults) {}
