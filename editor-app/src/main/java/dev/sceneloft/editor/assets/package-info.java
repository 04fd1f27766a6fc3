/** The Assets panel: the project's folders and files. */
@NullMarked
package dev.sceneloft.editor.assets;

import org.jspecify.annotations.NullMarked;
