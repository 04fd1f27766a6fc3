/**
 * The index of the project's files, which follows the disk, and the decoded assets that the
 * editor's views draw with.
 */
@NullMarked
package dev.sceneloft.workspace.assets;

import org.jspecify.annotations.NullMarked;
