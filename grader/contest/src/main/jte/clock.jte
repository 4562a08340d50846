@import org.tilejudge.contest.model.Schedule
@param Page page
!{var schedule = page.venue().schedule();}
!{var phase = schedule.phase(page.venue().now());}
@if(schedule.start() == null)
  ${page.say("Waiting for the start")}
@elseif(phase == Schedule.Phase.WAITING)
  <span class="note">${page.say("Starts at {0}", page.time(schedule.start()))}</span> <time data-label="${page.say("time left")}" data-until="${schedule.start().toEpochMilli()}"></time>
@elseif(phase == Schedule.Phase.RUNNING)
  !{var end = schedule.end().orElseThrow();}
  <span class="note">${page.say("Ends at {0}", page.time(end))}</span> <time data-label="${page.say("time left")}" data-until="${end.toEpochMilli()}"></time>
@else
  ${page.say("The contest is over")}
@endif
