/** Animation in the window: the Animator's icon, and its list of clips in the Inspector. */
@NullMarked
package dev.sceneloft.editor.animation;

import org.jspecify.annotations.NullMarked;
