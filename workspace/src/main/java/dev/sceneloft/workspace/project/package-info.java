/**
 * The open project as it stands now. Each project-wide change, such as a moved file or a saved
 * prefab, starts a new epoch, and trees from earlier ones catch up with it.
 */
@NullMarked
package dev.sceneloft.workspace.project;

import org.jspecify.annotations.NullMarked;
