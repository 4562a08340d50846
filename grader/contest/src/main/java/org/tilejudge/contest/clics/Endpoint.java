package org.tilejudge.contest.clics;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.tilejudge.support.Texts;

/** What is served of a contest, with its properties. Each refers only to those before it. */
public enum Endpoint {
    CONTEST("id,name,start_time,duration,scoreboard_freeze_duration,scoreboard_type,penalty_time"),
    JUDGEMENT_TYPES("id,name,penalty,solved"),
    LANGUAGES("id,name,entry_point_required,extensions"),
    PROBLEMS("id,label,name,ordinal,time_limit,test_data_count,max_score"),
    GROUPS("id,name"),
    ORGANIZATIONS("id,name"),
    TEAMS("id,label,name"),
    SUBMISSIONS("id,language_id,problem_id,team_id,time,contest_time,entry_point,files"),
    JUDGEMENTS("id,submission_id,judgement_type_id,score,start_time,start_contest_time,end_time,end_contest_time"),
    CLARIFICATIONS("id,from_team_id,to_team_id,reply_to_id,problem_id,text,time,contest_time"),
    AWARDS("id,citation,team_ids"),
    STATE("started,frozen,ended,thawed,finalized,end_of_updates");

    private final String properties;

    Endpoint(String properties) {
        this.properties = properties;
    }

    /** Returns the list of objects that has this name in a path. */
    public static Optional<Endpoint> collection(String name) {
        return Arrays.stream(values())
                .filter(each -> each.isCollection() && each.type().equals(name))
                .findFirst();
    }

    /** Returns its name in paths and events. */
    public String type() {
        return Texts.word(this);
    }

    /** Returns the names of its objects' properties. */
    public List<String> properties() {
        return List.of(properties.split(",", -1));
    }

    boolean isCollection() {
        return this != CONTEST && this != STATE;
    }
}
