@import java.util.Objects
@import org.tilejudge.view.page.Tones
@param DeskPage page
@param ClassScreen screen
!{var lang = page.language();}
!{var parts = page.course().assignment().parts();}
@template.frame(page = page, title = lang.text("course.page.class"), here = "/", body = @`
<main class="wide">
  <div class="row">
    <h1>${lang.text("course.page.class")}</h1>
    @template.progress(page, screen)
    <span class="spacer"></span>
    @if(screen.marked() < screen.toMark())
      <a id="start" class="button main" href="${page.url("/unmarked")}" data-key="n">${lang.text("review.next-unmarked")} <kbd>n</kbd></a>
    @else
      <a id="start" class="button main" href="${page.url("/finish")}">${lang.text("review.finish")}</a>
    @endif
  </div>
  <nav class="choices" id="filters" aria-label="${lang.text("review.show")}">
    <span class="note">${lang.text("review.show")}</span>
    @for(var filter : Selection.Filter.values())
      @if(screen.count(filter) > 0 || filter == page.selection().filter())
        <a href="${page.url("/", page.selection().with(filter))}" aria-current="${filter == page.selection().filter() ? "true" : null}">${filter.label().in(lang)} <b>${screen.count(filter)}</b></a>
      @endif
    @endfor
  </nav>
  @if(parts.size() > 1)
    <nav class="choices" id="parts" aria-label="${lang.text("course.page.part")}">
      <span class="note">${lang.text("course.page.part")}</span>
      <a href="${page.url("/", page.selection().forPart(null))}" aria-current="${page.selection().part() == null ? "true" : null}">${lang.text("review.filter.all")}</a>
      @for(var part : parts)
        <a href="${page.url("/", page.selection().forPart(part))}" aria-current="${part.equals(page.selection().part()) ? "true" : null}">${part.titleIn(page.language())}</a>
      @endfor
    </nav>
  @endif
  <div class="columns">
    <div class="scroll" tabindex="0" role="region" aria-label="${lang.text("course.page.class")}">
      <table id="class">
        <thead>
          <tr>
            <th>${lang.text("course.page.student")}</th>
            @for(var part : parts)@if(page.selection().includes(part))<th title="${part.titleIn(page.language())}">${part.id()} /${part.points().toString()}</th>@endif@endfor
            <th>${lang.text("course.page.points")}</th>
            <th class="text">${lang.text("course.page.status")}</th>
          </tr>
        </thead>
        <tbody>
          !{var listed = screen.listed();}
          @for(var grade : listed)
            <tr>
              <th>
                <a href="${page.url(grade.student())}" data-key="${grade == listed.get(0) ? "j" : null}">${page.name(grade.student())}</a>
                @if(screen.needsAttention(grade.student()))<span class="flag" title="${lang.text("review.filter.attention")}">!</span>@endif
              </th>
              @for(var mark : grade.marks())
                @if(page.selection().includes(mark.part()))
                  <td class="${Tones.of(mark.verdict())}" title="${mark.verdict() == null ? null : mark.verdict().explanation().in(lang)}">${Objects.toString(mark.points(), "–")}${mark.override() == null ? "" : "*"}</td>
                @endif
              @endfor
              <td class="total">${Objects.toString(grade.points(), "–")}${grade.override() == null ? "" : "*"}</td>
              <td class="text ${grade.points() == null ? "open" : "note"}">${screen.status(grade).in(lang)}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.attention(page, screen)
  </div>
</main>
`)
