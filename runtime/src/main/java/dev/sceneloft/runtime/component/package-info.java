/** The built-in components and the registry that names them. Data only. */
@NullMarked
package dev.sceneloft.runtime.component;

import org.jspecify.annotations.NullMarked;
