package org.tilejudge.contest.service;

import org.tilejudge.contest.model.Announcement;
import org.tilejudge.contest.model.Clarification;
import org.tilejudge.contest.model.Entrant;
import org.tilejudge.message.InputException;
import org.tilejudge.message.Message;
import org.tilejudge.web.Refusal;

/** Checks and stores announcements, questions and answers. */
public record MessageService(ContestContext context) {

    /** The longest text of any of them. */
    public static final int MOST_CHARS = 2000;

    private static final int MOST_UNANSWERED = 5;

    /** Posts an announcement. */
    public void announce(String text) {
        context.announcements().add(checked(text), context.now());
    }

    /** Gives an announcement another text. */
    public void correct(Announcement announcement, String text) {
        if (!checked(text).equals(announcement.text())) {
            context.announcements().correct(announcement, checked(text), context.now());
        }
    }

    /** Asks about the problem with this label, or without one about the contest. */
    public void ask(Entrant asker, String label, String text) {
        String problem = label.isEmpty() ? null : context.problem(asker, label).label();
        if (asker.organises()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, Message.of("contest.refusal.contestants-only"));
        }
        context.database().atomically(() -> {
            long unanswered = context.clarifications().all().stream()
                    .filter(asked -> asked.asker() == asker.number() && asked.reply() == null)
                    .count();
            if (unanswered >= MOST_UNANSWERED) {
                throw new Refusal(Refusal.Kind.TOO_OFTEN, Message.of("contest.refusal.unanswered", MOST_UNANSWERED));
            }
            context.clarifications().ask(asker, problem, checked(text), context.now());
            return asker;
        });
    }

    /** Answers a question, in place of any earlier answer. */
    public void answer(Clarification asked, String text, Clarification.Recipients to) {
        context.clarifications().answer(asked, new Clarification.Reply(context.now(), checked(text), to));
    }

    /** A browser counts a line end as one character, and sends it as two. */
    private static String checked(String text) {
        String plain = text.strip().replace("\r\n", "\n");
        if (plain.isEmpty() || plain.length() > MOST_CHARS) {
            throw new InputException(Message.of("contest.refusal.text-length", MOST_CHARS));
        }
        return plain;
    }
}
