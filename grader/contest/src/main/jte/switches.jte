@import org.tilejudge.contest.model.Schedule
@param Page page
!{var lang = page.language();}
!{var schedule = page.schedule();}
!{var now = page.context().now();}
!{var phase = schedule.phase(now);}
<form method="post" action="/organiser/clock">
  @template.sender(page)
  <div id="switches" data-live class="row">
    @if(phase == Schedule.Phase.WAITING)
      <button name="action" value="start" class="main" data-ask="${lang.text("contest.organise.confirm-start")}">${lang.text("contest.organise.start")}</button>
      @if(schedule.cancelledStart() != null)
        <button name="action" value="resume" data-ask="${lang.text("contest.organise.confirm-resume")}">${lang.text("contest.organise.resume", page.time(schedule.cancelledStart()))}</button>
      @endif
    @elseif(schedule.frozenSince(now).isPresent())
      !{var stays = schedule.thaw(now).frozenSince(now);}
      <button name="action" value="thaw" data-ask="${stays.isPresent() ? lang.text("contest.organise.confirm-thaw-to-plan", page.time(stays.get())) : lang.text("contest.organise.confirm-thaw")}">${lang.text("contest.organise.thaw")}</button>
    @elseif(phase == Schedule.Phase.RUNNING)
      <button name="action" value="freeze">${lang.text("contest.organise.freeze")}</button>
    @endif
    @if(phase == Schedule.Phase.RUNNING)
      <button name="action" value="end" data-ask="${lang.text("contest.organise.confirm-end")}">${lang.text("contest.organise.end")}</button>
      <button name="action" value="cancel-start" data-ask="${lang.text("contest.organise.confirm-cancel-start")}">${lang.text("contest.organise.cancel-start")}</button>
    @elseif(schedule.finalised().isPresent())
      <button name="action" value="unfinalise" data-ask="${lang.text("contest.organise.confirm-unfinalise")}">${lang.text("contest.organise.unfinalise")}</button>
    @elseif(phase == Schedule.Phase.ENDED)
      <button name="action" value="finalise" class="main" data-ask="${lang.text("contest.organise.confirm-finalise")}">${lang.text("contest.organise.finalise")}</button>
    @endif
    @if(schedule.frozenSince(now).isPresent())
      <p class="note">${lang.text("contest.board.frozen", page.time(schedule.frozenSince(now).get()))}</p>
    @elseif(schedule.plannedFreeze().filter(now::isBefore).isPresent())
      <p class="note">${lang.text("contest.organise.will-freeze", page.time(schedule.plannedFreeze().get()))}</p>
    @endif
  </div>
</form>
<form method="post" action="/organiser/clock">
  @template.sender(page)
  <div id="moving" data-live class="row">
    @if(phase != Schedule.Phase.ENDED)
      <label>${lang.text("contest.organise.minutes")} <input name="minutes" type="number" value="15" required></label>
      <button name="action" value="extend">${lang.text("contest.organise.extend")}</button>
    @elseif(schedule.finalised().isEmpty())
      <label>${lang.text("contest.organise.minutes-from-now")} <input name="minutes" type="number" min="1" value="15" required></label>
      <button name="action" value="reopen" data-ask="${lang.text("contest.organise.confirm-reopen")}">${lang.text("contest.organise.reopen")}</button>
    @endif
  </div>
</form>
