@import org.tilejudge.contest.model.Schedule
@param Page page
@param long waiting
@param long faults
@param long outdated
!{var schedule = page.venue().schedule();}
!{var phase = schedule.phase(page.venue().now());}
@template.frame(page = page, title = page.say("Organise"), body = @`
<h1>${page.say("Organise")}</h1>
<h2>${page.say("The clock and the board")}</h2>
<form id="switches" data-live method="post" action="/organiser/clock" class="row">
  @if(phase == Schedule.Phase.WAITING)
    <button name="action" value="start" class="main" data-ask="${page.say("Start the contest now? That can't be undone.")}">${page.say("Start now")}</button>
  @elseif(schedule.frozenSince(page.venue().now()).isPresent())
    <button name="action" value="thaw" data-ask="${page.say("Show all verdicts on the public board?")}">${page.say("Thaw the board")}</button>
  @elseif(phase == Schedule.Phase.RUNNING)
    <button name="action" value="freeze">${page.say("Freeze the board")}</button>
  @endif
  <p><a href="/board?wall">${page.say("For a projector")}</a> · <a href="/organiser/board">${page.say("The board without the freeze")}</a></p>
</form>
<form method="post" action="/organiser/clock" class="row">
  <label>${page.say("Minutes to add, or with a minus to take off")} <input name="minutes" type="number" value="15" required></label>
  <button name="action" value="extend">${page.say("Move the end")}</button>
</form>
<h2>${page.say("Announce")}</h2>
<form method="post" action="/organiser/announce">
  <label>${page.say("It shows on every page, also to whoever can see the board")}
    <textarea name="text" rows="2" maxlength="2000" required></textarea>
  </label>
  <p><button>${page.say("Announce")}</button></p>
</form>
<h2>${page.say("Rejudge")}</h2>
<form id="queue" data-live method="post" action="/organiser/rejudge">
  <p>${page.say("Waiting for the judge: {#0}", waiting)}</p>
  @if(faults > 0)
    <p class="outcome bad">${page.say("The judge failed on {#0} submission(s).", faults)} <button name="scope" value="faults">${page.say("Rejudge those")}</button></p>
  @endif
  @if(outdated > 0)
    <p class="outcome mixed">${page.say("Tests, limits or rules have changed since the judging of {#0} submission(s).", outdated)} <button name="scope" value="outdated">${page.say("Rejudge those")}</button></p>
  @endif
</form>
<form method="post" action="/organiser/rejudge" class="row">
  <label>${page.say("Problem")}
    <select name="which">@for(var challenge : page.contest().challenges())<option>${challenge.label()}</option>@endfor</select>
  </label>
  <button name="scope" value="problem">${page.say("Rejudge this problem")}</button>
  <button name="scope" value="all" data-ask="${page.say("Judge every submission again?")}">${page.say("Rejudge all")}</button>
</form>
<h2>${page.say("Export")}</h2>
<ul>
  <li><a href="/organiser/export">${page.say("Everything: all submissions, the board, and a class for each problem")}</a></li>
  @for(var challenge : page.contest().challenges())
    <li><a href="/organiser/export/${challenge.label()}">${page.say("Problem {0} as a class for grade", challenge.label())}</a></li>
  @endfor
</ul>
<p class="note">${page.say("Exports hold the hidden tests. Unpack one, and then:")} <code>tilejudge grade class-${page.contest().challenges().get(0).label()} --out report</code></p>
`)
