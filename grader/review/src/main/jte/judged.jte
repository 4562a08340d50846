@import org.tilejudge.course.marking.Mark
@import org.tilejudge.course.page.StudentPage
@import org.tilejudge.view.page.PageParts
@param DeskPage page
@param StudentScreen screen
@param Mark mark
!{var lang = page.language();}
!{var student = screen.student();}
!{var part = mark.part();}
!{var runnable = screen.runnable();}
<details class="judged" id="part-${part.id()}" open="${screen.opensOn(mark)}">
  <summary>
    <span class="row"><b class="spacer">${part.titleIn(page.language())}</b>${PageParts.verdictInWords(lang, mark.verdict())}@template.earned(page, mark)</span>
    <span class="note">${StudentPage.reason(mark).in(lang)}</span>
  </summary>
  @if(!runnable.isEmpty() && !part.judged().orElseThrow().hasOwnApi())
    <form class="row choose-class" action="${page.url(student, "/class")}" autocomplete="off">
      <input type="hidden" name="seen" value="${page.seen()}">
      <input type="hidden" name="part" value="${part.id()}">
      <select name="class" class="spacer" aria-label="${lang.text("review.class.choose")}">
        <option value="">${lang.text("review.class.usual")}</option>
        @for(var name : runnable)<option selected="${name.equals(screen.chosenClass(part))}">${name}</option>@endfor
      </select>
      <button>${lang.text("review.class.choose")}</button>
    </form>
  @endif
  !{var runText = screen.runText(mark);}
  @if(runText.isPresent())
    <form class="describe" action="${page.url(student, "/run")}" autocomplete="off">
      <input type="hidden" name="seen" value="${page.seen()}">
      <input type="hidden" name="part" value="${part.id()}">
      <label>${lang.text("review.run")}<textarea name="text" rows="7" spellcheck="false" required>${runText.get()}</textarea></label>
      <div class="row">
        <button>${lang.text("review.run.accept")}</button>
        @if(screen.ownRun(part).isPresent())<button name="remove" value="yes" formnovalidate>${lang.text("review.run.delete")}</button>@endif
      </div>
    </form>
  @endif
  ${screen.detail(mark)}
</details>
