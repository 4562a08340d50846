@param DeskPage page
@param StudentScreen screen
!{var lang = page.language();}
!{var student = screen.student();}
!{var attempts = screen.attempts();}
!{var team = screen.team();}
<section id="decide">
  <h2>${lang.text("review.decide")}</h2>
  @for(var applied : screen.work().feedback().grade().overrides())
    <form class="row withdraw" action="${page.url(student, "/override")}">
      <input type="hidden" name="seen" value="${page.seen()}">
      <input type="hidden" name="part" value="${applied.override().part()}">
      <span class="spacer">${applied.summary().in(lang)}</span>
      @if(team.size() > 1)<label class="item"><input type="checkbox" name="team" checked>${lang.text("review.override.team")}</label>@endif
      <button name="remove" value="yes">${lang.text("review.override.withdraw")}</button>
    </form>
  @endfor
  <details id="override">
    <summary>${lang.text("course.notice.override")} <kbd>o</kbd></summary>
    <form class="row" action="${page.url(student, "/override")}" autocomplete="off">
      <input type="hidden" name="seen" value="${page.seen()}">
      <label class="spacer">${lang.text("course.page.part")}
        <select name="part">
          @for(var part : page.course().assignment().parts())
            <option value="${part.id()}" selected="${part.equals(page.selection().part())}">${part.titleIn(page.language())}</option>
          @endfor
          <option value="">${lang.text("review.override.total")}</option>
        </select>
      </label>
      <label>${lang.text("course.page.points")}<input name="points" size="5" required></label>
      <label class="whole">${lang.text("review.override.reason")}<input name="reason" required maxlength="1000"></label>
      @if(team.size() > 1)<label class="item"><input type="checkbox" name="team" checked>${lang.text("review.override.team")}</label>@endif
      <button>${lang.text("review.save")}</button>
    </form>
  </details>
  @if(attempts.size() > 1)
    <details id="attempts" open>
      <summary>${lang.text("course.notice.attempts")}</summary>
      <form class="row" action="${page.url(student, "/attempt")}" autocomplete="off">
        <input type="hidden" name="seen" value="${page.seen()}">
        <select name="attempt" class="spacer" aria-label="${lang.text("review.attempt.choose")}">
          <option value="">${lang.text("review.attempt.usual")}</option>
          @for(var attempt : attempts)
            <option value="${UrlKeys.of(attempt)}" selected="${screen.chosenAttempt().filter(attempt::equals).isPresent()}">${page.label(attempt, team)}</option>
          @endfor
        </select>
        <button>${lang.text("review.attempt.choose")}</button>
      </form>
    </details>
  @endif
  @if(!attempts.isEmpty())
    <details id="not-theirs">
      <summary>${lang.text("review.owner.not-theirs")}</summary>
      @for(var attempt : attempts)
        <p><a href="${page.url("/strays/" + UrlKeys.of(attempt))}">${page.label(attempt, team)}</a></p>
      @endfor
    </details>
  @endif
  <form id="rejudge" class="row" action="${page.url(student, "/rejudge")}">
    @if(!attempts.isEmpty())<button>${lang.text("review.rejudge")}</button>@endif
    <a href="${page.url(student, "/page")}" target="_blank">${lang.text("review.own-page")}</a>
  </form>
</section>
