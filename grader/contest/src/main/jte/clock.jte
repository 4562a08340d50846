@import org.tilejudge.contest.model.Schedule
@param Page page
!{var lang = page.language();}
!{var schedule = page.schedule();}
!{var phase = schedule.phase(page.context().now());}
@if(schedule.start() == null)
  ${lang.text("contest.clock.waiting")}
@elseif(phase == Schedule.Phase.WAITING)
  <span class="note">${lang.text("contest.clock.starts", page.time(schedule.start()))}</span> <time data-label="${lang.text("contest.clock.time-left")}" data-until="${schedule.start().toEpochMilli()}"></time>
@elseif(phase == Schedule.Phase.RUNNING)
  !{var end = schedule.end().orElseThrow();}
  <span class="note">${lang.text("contest.clock.ends", page.time(end))}</span> <time data-label="${lang.text("contest.clock.time-left")}" data-until="${end.toEpochMilli()}"></time>
@else
  ${schedule.finalised().isPresent() ? lang.text("contest.clock.final") : lang.text("contest.clock.over")}
@endif
