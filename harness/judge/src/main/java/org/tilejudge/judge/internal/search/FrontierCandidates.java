package org.tilejudge.judge.internal.search;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tilejudge.judge.internal.bytecode.HookedClasses;
import org.tilejudge.worker.wire.SearchLog;

/** Lists the ways in which a log's collections could be a frontier. */
final class FrontierCandidates {

    private static final int MOST_TAKERS = 60;

    private final SearchLog log;
    private final List<HookedClasses.Site> sites;
    private final Map<Integer, Set<Integer>> makersByTaker = new HashMap<>();
    private final Map<Integer, Set<Integer>> collectionsByChannel = new HashMap<>();

    private record Stored(int object, int path, int collection) {}

    FrontierCandidates(SearchLog log, List<HookedClasses.Site> sites) {
        this.log = log;
        this.sites = sites;
        Map<Stored, Integer> lastPut = new HashMap<>();
        for (SearchLog.Event event : log.events()) {
            SearchLog.Channel channel = log.channelOf(event);
            Stored here = new Stored(event.node(), channel.path(), event.collection());
            Stored anywhere = new Stored(event.node(), channel.path(), -1);
            if (channel.kind() == SearchLog.Kind.PUT) {
                lastPut.put(here, event.channel());
                lastPut.put(anywhere, event.channel());
            } else if (isTaker(channel)) {
                // A node may come out of a copy or a view of the collection that it went into.
                Optional.ofNullable(lastPut.getOrDefault(here, lastPut.get(anywhere)))
                        .ifPresent(setOf(makersByTaker, event.channel())::add);
            } else {
                continue;
            }
            setOf(collectionsByChannel, event.channel()).add(event.collection());
        }
    }

    /** Returns an empty tree for each. A search may take its nodes at one place, or by one method at several. */
    List<SearchTree> all() {
        List<Integer> takers =
                channels(FrontierCandidates::isTaker).limit(MOST_TAKERS).toList();
        Set<Set<Integer>> groups = new LinkedHashSet<>();
        for (int taker : takers) {
            List<Integer> alike =
                    takers.stream().filter(other -> areAlike(taker, other)).toList();
            groups.add(Set.of(taker));
            groups.add(alike.stream()
                    .filter(other -> shareACollection(taker, other))
                    .collect(toSet()));
            groups.add(Set.copyOf(alike));
        }
        List<SearchTree> trees = new ArrayList<>();
        for (Set<Integer> group : groups) {
            Set<Integer> makers = makersOf(group);
            if (log.channels().get(Collections.min(group)).kind() == SearchLog.Kind.LOOK) {
                trees.add(new SearchTree(SearchTree.Source.LIST, group, makers));
            } else {
                trees.add(new SearchTree(SearchTree.Source.FRONTIER, group, makers));
                trees.add(new SearchTree(SearchTree.Source.LATE_REMOVAL, group, makers));
            }
        }
        return trees;
    }

    /** Returns the collections that these channels have used. */
    Set<Integer> collectionsOf(Set<Integer> channels) {
        return channels.stream()
                .flatMap(channel -> setOf(collectionsByChannel, channel).stream())
                .collect(toSet());
    }

    private Set<Integer> makersOf(Set<Integer> takers) {
        Set<Integer> makers = new HashSet<>();
        for (int taker : takers) {
            int path = log.channels().get(taker).path();
            makers.addAll(setOf(makersByTaker, taker));
            channels(channel -> channel.kind() == SearchLog.Kind.PUT && channel.path() == path)
                    .filter(maker -> shareACollection(taker, maker))
                    .forEach(makers::add);
        }
        return makers;
    }

    private Stream<Integer> channels(Predicate<SearchLog.Channel> wanted) {
        return collectionsByChannel.keySet().stream()
                .sorted()
                .filter(channel -> wanted.test(log.channels().get(channel)));
    }

    private boolean areAlike(int one, int other) {
        SearchLog.Channel first = log.channels().get(one);
        SearchLog.Channel second = log.channels().get(other);
        return first.path() == second.path()
                && sites.get(first.site())
                        .method()
                        .equals(sites.get(second.site()).method());
    }

    private boolean shareACollection(int one, int other) {
        return !Collections.disjoint(setOf(collectionsByChannel, one), setOf(collectionsByChannel, other));
    }

    private static boolean isTaker(SearchLog.Channel channel) {
        return channel.isWhole() && (channel.kind() == SearchLog.Kind.TAKE || channel.kind() == SearchLog.Kind.LOOK);
    }

    private static Set<Integer> setOf(Map<Integer, Set<Integer>> sets, int channel) {
        return sets.computeIfAbsent(channel, first -> new HashSet<>());
    }
}
