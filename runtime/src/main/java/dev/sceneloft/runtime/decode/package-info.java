/** Images, decoded from their files' bytes. */
@NullMarked
package dev.sceneloft.runtime.decode;

import org.jspecify.annotations.NullMarked;
