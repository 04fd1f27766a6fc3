/**
 * Animation in the editor, with no window: the check that an Animator names a clip that its model
 * has.
 */
@NullMarked
package dev.sceneloft.workspace.animation;

import org.jspecify.annotations.NullMarked;
