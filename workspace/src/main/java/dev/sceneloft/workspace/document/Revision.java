package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.scene.Tree;

/**
 * A document's tree at one point of its history.
 *
 * @param epoch how many project-wide changes, such as a moved file or a saved prefab, it has seen
 */
public record Revision(Tree tree, int epoch) {}
