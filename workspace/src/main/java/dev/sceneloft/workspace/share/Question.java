package dev.sceneloft.workspace.share;

import dev.sceneloft.workspace.merge.Conflict;
import java.util.List;
import java.util.Set;

/**
 * What a guest must decide before joining. The answer is the keys that are to go the host's way.
 *
 * @param path the scene
 * @param why a few sentences for the user
 * @param suggested an answer to start from, which removes no node
 */
public record Question(String path, String why, List<Conflict> conflicts, Set<String> suggested) {}
