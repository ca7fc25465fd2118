package dev.snakekit.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class BodyProperties {
    enum Change {
        ADD_HEAD,
        ADD_TAIL,
        SLIDE,
        SLIDE_AND_BACK,
        REMOVE_TAIL,
        REVERSE,
        COPY
    }

    @Property(seed = "1", tries = 200)
    void aBodyBehavesAsAList(@ForAll @Size(max = 80) List<Change> changes) {
        Body body = new Body();
        LinkedList<Integer> model = new LinkedList<>(List.of(0));
        int cell = 0;
        for (Change change : changes) {
            cell++;
            switch (model.size() == 1 && change == Change.REMOVE_TAIL ? Change.ADD_HEAD : change) {
                case ADD_HEAD -> {
                    body.makeRoom(body.size() + 1);
                    body.addHead(cell);
                    model.addFirst(cell);
                }
                case ADD_TAIL -> {
                    body.makeRoom(body.size() + 1);
                    body.addTail(cell);
                    model.addLast(cell);
                }
                case SLIDE -> {
                    model.addFirst(cell);
                    assertThat(body.slide(cell)).isEqualTo(model.removeLast());
                }
                case SLIDE_AND_BACK -> {
                    body.slide(cell);
                    body.slideBack(model.getFirst());
                }
                case REMOVE_TAIL -> assertThat(body.removeTail()).isEqualTo(model.removeLast());
                case REVERSE -> {
                    body.reverse();
                    Collections.reverse(model);
                }
                case COPY -> {
                    Body copy = new Body();
                    copy.makeRoom(cell % 2 == 0 ? 2 : 256);
                    copy.copyFrom(body);
                    body = copy;
                }
            }
            assertThat(IntStream.range(0, body.size()).map(body::get)).isEqualTo(model);
            assertThat(List.of(body.head(), body.tail())).containsExactly(model.getFirst(), model.getLast());
        }
    }
}
