package org.tilejudge.judge.internal.search;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tilejudge.judge.search.Search;
import org.tilejudge.worker.wire.SearchLog;

/** What a log says of the collections that hold boards, whether or not a search is found in it. */
final class CollectionUse {

    private static final int MOST_LOOKUPS = 20;

    private final SearchLog log;
    private final IntFunction<Search.Place> places;

    CollectionUse(SearchLog log, IntFunction<Search.Place> places) {
        this.log = log;
        this.places = places;
    }

    /** Takes the collections that are the frontier. */
    List<Search.Lookup> lookups(Set<Integer> frontier) {
        Set<Integer> withBoards = collectionsOf(SearchLog.Kind.PUT);
        Map<Integer, List<SearchLog.Channel>> byCollection = new TreeMap<>();
        for (SearchLog.Channel channel : log.channels()) {
            int collection = channel.tally().collection();
            if (channel.kind() == SearchLog.Kind.ASK
                    || (channel.kind() == SearchLog.Kind.SCAN && withBoards.contains(collection))) {
                byCollection
                        .computeIfAbsent(collection, first -> new ArrayList<>())
                        .add(channel);
            }
        }
        return byCollection.entrySet().stream()
                .map(each -> lookup(each.getValue(), frontier.contains(each.getKey())))
                .limit(MOST_LOOKUPS)
                .toList();
    }

    Search.@Nullable Change change(PackedPuzzleRules rules) {

        return log.events().stream()
                .filter(event -> log.channelOf(event).kind() == SearchLog.Kind.CHANGE)
                .findFirst()
                .map(event -> new Search.Change(
                        rules.unpack(event.board()),
                        places.apply(log.channelOf(event).site())))
                .orElse(null);
    }

    private Search.Lookup lookup(List<SearchLog.Channel> channels, boolean isFrontier) {
        List<SearchLog.Tally> tallies =
                channels.stream().map(SearchLog.Channel::tally).toList();
        SearchLog.Channel busiest = Collections.max(
                channels,
                Comparator.comparingLong(
                        channel -> channel.tally().scanned() + channel.tally().count()));
        return new Search.Lookup(
                places.apply(busiest.site()),
                isFrontier,
                tallies.stream().mapToLong(SearchLog.Tally::count).sum(),
                tallies.stream().mapToLong(SearchLog.Tally::idle).sum(),
                tallies.stream().mapToLong(SearchLog.Tally::scanned).sum(),
                tallies.stream().mapToInt(SearchLog.Tally::size).max().orElseThrow());
    }

    private Set<Integer> collectionsOf(SearchLog.Kind kind) {
        return log.events().stream()
                .filter(event -> log.channelOf(event).kind() == kind)
                .map(SearchLog.Event::collection)
                .collect(toSet());
    }
}
