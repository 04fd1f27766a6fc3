package dev.sceneloft.runtime.scene;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Id to slot, shared by every version of one tree. A hit is only a candidate: the reader checks
 * that its own version holds that id there, so the index itself needs no versions.
 */
final class SlotIndex {
  private final Map<String, Integer> slots;
  private final @Nullable SlotIndex inherited;
  private final Deque<Integer> free = new ArrayDeque<>();
  private final AtomicInteger next = new AtomicInteger();
  private final AtomicLong shapes = new AtomicLong();

  SlotIndex(int expectedSize) {
    slots = new ConcurrentHashMap<>(expectedSize);
    inherited = null;
  }

  /** An index for a fork, which reads the original's ids but never adds to them. */
  SlotIndex(SlotIndex inherited, int firstFreeSlot) {
    slots = new ConcurrentHashMap<>();
    this.inherited = inherited;
    next.set(firstFreeSlot);
  }

  int find(String id) {
    Integer slot = slots.get(id);
    return slot != null ? slot : inherited != null ? inherited.find(id) : NodeTable.NONE;
  }

  /** The id's slot. An id that comes back, as on undo, gets the slot that it had. */
  int claim(String id) {
    return slots.computeIfAbsent(id, _ -> free.isEmpty() ? next.getAndIncrement() : free.pop());
  }

  /** Forgets an id for good and lets another take its slot. */
  void release(String id, int slot) {
    slots.remove(id);
    free.push(slot);
  }

  /** A number that no version of this tree has used for its shape. */
  long nextShape() {
    return shapes.incrementAndGet();
  }
}
