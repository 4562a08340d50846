package org.tilejudge.contest.clics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tilejudge.contest.board.Scoreboard;
import org.tilejudge.contest.model.ContestSnapshot;
import org.tilejudge.view.Json;

/** A contest at one moment, as the objects that one kind of reader may see. Each is a line of JSON. */
public final class ClicsContest {

    /** The version of the specifications. */
    static final String VERSION = "2023-06";

    private final ContestSnapshot snapshot;
    private final Scoreboard board;
    private final Map<Endpoint, Map<String, String>> objects = new EnumMap<>(Endpoint.class);

    /** Who reads. */
    public enum Reader {
        /** Gets no verdict that the freeze hides, no code, no private question, and before the start no problem. */
        PUBLIC,
        ORGANISER
    }

    /** Makes all the objects. */
    public ClicsContest(ContestSnapshot snapshot, Reader reader) {
        this.snapshot = snapshot;
        Instant freeze = reader == Reader.PUBLIC
                ? snapshot.schedule().frozenSince(snapshot.now()).orElse(null)
                : null;
        this.board = new Scoreboard(
                snapshot.contest(), snapshot.schedule(), freeze, snapshot.entrants(), snapshot.submissions());
        for (Endpoint endpoint : Endpoint.values()) {
            objects.put(endpoint, new LinkedHashMap<>());
        }
        new ClicsObjects(snapshot, reader, board, objects).addAll();
    }

    /** Returns what the API says of itself. */
    public static String information() {
        return Json.line(
                VERSION,
                (version, json) -> json.put("version", version)
                        .put("version_url", "https://ccs-specs.icpc.io/" + version + "/contest_api")
                        .put("provider", Map.of("name", "tilejudge")));
    }

    /** Returns the list of what is served. */
    public static String access() {
        return Json.line(
                List.of(Endpoint.values()),
                (endpoints, json) -> json.put("capabilities", List.of())
                        .objects(
                                "endpoints",
                                endpoints,
                                (endpoint, to) ->
                                        to.put("type", endpoint.type()).put("properties", endpoint.properties())));
    }

    /** Returns objects as one JSON array. */
    public static String array(Collection<String> objects) {
        return objects.stream().collect(joining(",\n", "[", "]"));
    }

    /** Returns an endpoint's objects by their ids. */
    public Map<String, String> objects(Endpoint endpoint) {
        return Collections.unmodifiableMap(requireNonNull(objects.get(endpoint)));
    }

    /** Returns the one object of an endpoint that is no collection. */
    public String only(Endpoint endpoint) {
        return objects(endpoint).values().iterator().next();
    }

    /** Returns the board, with the time at which it is asked for. */
    public String scoreboard(Instant now) {
        return Json.line(
                new ClicsScoreboard(snapshot.contest().ranking(), snapshot.schedule(), now, board),
                ClicsScoreboard::write);
    }

    /** Tells whether a feed has had its last event. */
    public boolean isComplete() {
        return ClicsState.of(snapshot.schedule(), snapshot.now()).endOfUpdates().isPresent();
    }

    /**
     * Returns the lines of an event feed that bring a client from an earlier moment, or from nothing, to this one. No
     * object is named before it is there or after it has gone, and the state comes last.
     */
    public String eventsSince(@Nullable ClicsContest earlier) {
        StringBuilder changes = new StringBuilder();
        Deque<String> deletions = new ArrayDeque<>();
        for (Endpoint endpoint : Endpoint.values()) {
            Map<String, String> before = earlier == null ? Map.of() : earlier.objects(endpoint);
            Map<String, String> after = objects(endpoint);
            if (endpoint == Endpoint.STATE) {
                deletions.forEach(changes::append);
            }
            before.keySet().stream()
                    .filter(id -> !after.containsKey(id))
                    .forEach(id -> deletions.push(event(endpoint, id, "null")));
            after.forEach((id, data) -> changes.append(data.equals(before.get(id)) ? "" : event(endpoint, id, data)));
        }
        return changes.toString();
    }

    /** Every id is ours or a problem's label, and so needs no escaping. */
    private static String event(Endpoint endpoint, String id, String data) {
        return "{\"type\":\"%s\",\"id\":%s,\"data\":%s}\n"
                .formatted(endpoint.type(), endpoint.isCollection() ? '"' + id + '"' : "null", data);
    }
}
