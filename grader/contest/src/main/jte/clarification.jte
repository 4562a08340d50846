@import org.tilejudge.contest.model.Clarification
@param Page page
@param Clarification asked
!{var lang = page.language();}
!{var reply = asked.reply();}
<p class="note">
  ${asked.problem() == null ? lang.text("contest.clarify.general") : lang.text("contest.submission.problem", asked.problem())} ·
  @if(page.organises())<bdi>${page.context().entrants().numbered(asked.asker()).orElseThrow().name()}</bdi> ·@endif
  ${page.time(asked.asked())}
</p>
<p class="lines question">${asked.question()}</p>
@if(reply == null)
  <p class="outcome waiting">${lang.text("contest.clarify.unanswered")}</p>
@else
  <p class="outcome news">
    <span class="note">${asked.isPublic() ? lang.text("contest.clarify.for-everybody", page.time(reply.time())) : lang.text("contest.clarify.for-asker", page.time(reply.time()))}</span><br>
    <span class="lines reply">${reply.text()}</span>
  </p>
@endif
