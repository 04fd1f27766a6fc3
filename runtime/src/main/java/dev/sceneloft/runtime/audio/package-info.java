/** Sound output, through OpenAL. */
@NullMarked
package dev.sceneloft.runtime.audio;

import org.jspecify.annotations.NullMarked;
