/**
 * Runs the git program: reads other versions of a file, finds unmerged files, and sets up the merge
 * driver.
 */
@NullMarked
package dev.sceneloft.workspace.git;

import org.jspecify.annotations.NullMarked;
