/** The built-in components, as an embedder asks for them. */
@NullMarked
package dev.sceneloft.runtime.component;

import org.jspecify.annotations.NullMarked;
