package dev.snakekit.play.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.core.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellMapTest {
    @Test
    void itAgreesWithAHashMapAndLeavesEarlierMapsAlone() {
        Random random = new Random(1);
        CellMap<Integer> map = CellMap.empty();
        Map<Cell, Integer> model = new HashMap<>();
        for (int round = 0; round < 200; round++) {
            CellMap<Integer> before = map;
            Map<Cell, Integer> modelBefore = Map.copyOf(model);
            CellMap.Editor<Integer> editor = map.edit();
            for (int edit = 0; edit < 5; edit++) {
                Cell cell = new Cell(93 * random.nextInt(12), random.nextBoolean() ? random.nextInt(6) : 1023);
                Integer value = random.nextBoolean() ? null : random.nextInt(3);
                editor.set(cell, value);
                model.compute(cell, (key, old) -> value);
            }
            map = editor.finish();
            Set<Cell> different = new HashSet<>();
            map.forEachDifference(before, different::add);
            Set<Cell> found = new HashSet<>();
            map.forEachIn(93, 2, 651, 2000, (cell, value) -> found.add(cell));

            assertThat(map.equals(model) && model.equals(map)).isTrue();
            assertThat(modelBefore.equals(before)).isTrue();
            assertThat(different)
                    .hasSameElementsAs(Stream.concat(model.keySet().stream(), modelBefore.keySet().stream())
                            .filter(cell -> !Objects.equals(model.get(cell), modelBefore.get(cell)))
                            .toList());
            assertThat(found)
                    .hasSameElementsAs(model.keySet().stream()
                            .filter(cell -> cell.x() >= 93 && cell.x() < 651 && cell.y() >= 2)
                            .toList());
        }
    }
}
