@import org.tilejudge.course.marking.Mark
@param DeskPage page
@param StudentStatus status
@param Mark mark
!{var lang = page.language();}
!{var form = status.form(mark);}
<span id="by-${mark.part().id()}" class="note">
  @if(mark.override() != null)<span class="open">${mark.override().summary().in(lang)}</span>@endif
  @if(mark.points() == null && !form.given().ticks().isEmpty())<span class="open">${lang.text("review.only-faults")}</span>@endif
  @if(form.inSheet().points() != null)${lang.text("review.in-sheet", form.inSheet().points())}@endif
  @if(form.logged().isPresent())${page.stamp(form.logged().get()).in(lang)}@endif
  @if(form.isOutdated())<button>${lang.text("review.confirm")}</button>@endif
</span>
