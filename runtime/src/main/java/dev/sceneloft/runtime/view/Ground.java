package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.geometry.Chunk;
import dev.sceneloft.runtime.geometry.Heightfield;

/** A chunk with its terrain, whose other chunks have a say in how finely it is drawn. */
record Ground(Heightfield field, Chunk chunk) {}
