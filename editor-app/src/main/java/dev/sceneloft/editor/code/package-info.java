/** The Script panel: a small Lua editor. */
@NullMarked
package dev.sceneloft.editor.code;

import org.jspecify.annotations.NullMarked;
