/**
 * Saving, placing, opening and applying prefabs: the steps that need their files. The edits
 * themselves are in {@code edit}.
 */
@NullMarked
package dev.sceneloft.workspace.prefab;

import org.jspecify.annotations.NullMarked;
