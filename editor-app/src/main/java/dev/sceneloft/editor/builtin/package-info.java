/**
 * The list of the built-in features of the window, and nothing else. It is the only package of this
 * module that knows them all.
 */
@NullMarked
package dev.sceneloft.editor.builtin;

import org.jspecify.annotations.NullMarked;
