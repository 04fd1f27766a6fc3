package dev.sceneloft.workspace.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValueDifferenceTest {
  private static Value stop(String place, double wait) {
    return Fields.of("place", Ref.to("id", place).withNode(place)).with("wait", Value.of(wait));
  }

  private static Value list(Value... items) {
    return Value.list(List.of(items));
  }

  @Test
  void twoListsOfRecordsShowOnlyWhereTheyDiffer() {
    ValueDifference difference =
        new ValueDifference(
            list(stop("A", 1), stop("B", 9)), list(stop("A", 1), stop("Far", 1)), "not set");
    assertThat(difference.first()).isEqualTo("[2].place \"B\", [2].wait 9");
    assertThat(difference.second()).isEqualTo("[2].place \"Far\", [2].wait 1");
    assertThat(difference.asChange()).isEqualTo("[2].place \"B\" -> \"Far\", and 1 more");
  }

  @Test
  void anItemThatComesOrGoesIsNamed() {
    Value two = list(stop("A", 1), stop("C", 1));
    Value three = list(stop("A", 1), stop("B", 2), stop("C", 1));
    assertThat(new ValueDifference(two, three, "").asChange())
        .isEqualTo("[2] added (place \"B\", wait 2)");
    assertThat(new ValueDifference(three, two, "").asChange())
        .isEqualTo("[2] removed (place \"B\", wait 2)");
    assertThat(new ValueDifference(three, two, "").second()).isEqualTo("[2] no item");
  }

  @Test
  void longValuesThatDifferAtTheEndDoNotReadTheSame() {
    String start = "The guard walks the wall until dusk, then sleeps in the tower by the ";
    ValueDifference notes =
        new ValueDifference(Value.of(start + "gate"), Value.of(start + "well"), "");
    assertThat(List.of(notes.first(), notes.second()))
        .containsExactly("\"...e tower by the gate\"", "\"...e tower by the well\"");
    List<String> tags = IntStream.range(0, 30).mapToObj(i -> "tag" + i).toList();
    assertThat(ValueText.of(Value.texts(tags))).endsWith("\"tag7\", and 22 more]");
    assertThat(
            new ValueDifference(Value.texts(tags), Value.texts(tags.subList(0, 29)), "").asChange())
        .isEqualTo("[30] removed \"tag29\"");
  }

  @Test
  void shortValuesAreShownWhole() {
    assertThat(new ValueDifference(null, list(stop("A", 1)), "default").asChange())
        .isEqualTo(" default -> [(place \"A\", wait 1)]");
    assertThat(new ValueDifference(list(Ref.to("a", "A")), list(Ref.UNWIRED), "").asChange())
        .isEqualTo(" [\"A\"] -> [none]");
  }
}
