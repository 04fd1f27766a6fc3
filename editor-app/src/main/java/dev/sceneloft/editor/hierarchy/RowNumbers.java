package dev.sceneloft.editor.hierarchy;

import java.util.Collections;
import java.util.Objects;
import javafx.collections.ObservableListBase;

/** The numbers from 0 up to a size, as a list that stores none of them. */
final class RowNumbers extends ObservableListBase<Integer> {
  private int size;

  void resize(int newSize) {
    int old = size;
    size = newSize;
    if (newSize != old) {
      beginChange();
      if (newSize > old) {
        nextAdd(old, newSize);
      } else {
        nextRemove(newSize, Collections.nCopies(old - newSize, 0));
      }
      endChange();
    }
  }

  @Override
  public Integer get(int index) {
    return Objects.checkIndex(index, size);
  }

  @Override
  public int size() {
    return size;
  }
}
