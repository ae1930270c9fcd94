package lifeboard.client.bot;

import lifeboard.engine.BlockSource;
import lifeboard.protocol.match.PlacementRule;

/**
 * What a bot knows at its turn, which is what a person sees in the window.
 *
 * @param board the whole board, with colours; valid only during the turn
 * @param availableCells the whole cells in the bot's bank
 * @param remainingGenerations until the end of the round; {@link Long#MAX_VALUE} in an arena
 */
public record BotSituation(
    BlockSource board, PlacementRule rule, long availableCells, long remainingGenerations) {}
