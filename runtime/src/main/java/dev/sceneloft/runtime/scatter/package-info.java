/** Plants and rocks that are painted by the thousand, and drawn as instances of one node. */
@NullMarked
package dev.sceneloft.runtime.scatter;

import org.jspecify.annotations.NullMarked;
