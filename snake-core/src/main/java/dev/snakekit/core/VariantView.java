package dev.snakekit.core;

import dev.snakekit.core.text.Require;
import dev.snakekit.core.variant.WorldView;

/** What one variant reads of a game. It cannot be cast to a {@code World}. */
class VariantView extends StateView implements WorldView {
    private final int firstSlot;

    VariantView(StateView game, int variant) {
        super(game);
        this.firstSlot = rules().variantSet.firstSlot(variant);
    }

    @Override
    public int state(int slot) {
        return state.numbers[position(slot)];
    }

    int position(int slot) {
        return firstSlot + Require.between("slot", slot, 0, SLOTS - 1);
    }
}
