@param DeskPage page
@param ClassScreen screen
!{var lang = page.language();}
!{var strays = page.course().classList().strays();}
!{var pairs = screen.book().similarPairs();}
<section id="attention">
  <h2>${lang.text("course.attention")}</h2>
  @if(strays.isEmpty() && pairs.isEmpty() && screen.attention().isEmpty())<p>${lang.text("course.page.nothing")}</p>@endif
  @if(!strays.isEmpty())
    <details id="strays" open>
      <summary>${lang.text("review.strays")} (${strays.size()})</summary>
      <ul>@for(var stray : strays)<li><a href="${page.url("/strays/" + UrlKeys.of(stray))}">${stray.label()}</a></li>@endfor</ul>
    </details>
  @endif
  @if(!pairs.isEmpty())
    <details id="similar" open="${pairs.size() <= 10}">
      <summary>${lang.text("course.page.similar-code")} (${pairs.size()})</summary>
      <ul>@for(var pair : pairs)<li>@template.pairLinks(page, pair)</li>@endfor</ul>
    </details>
  @endif
  @for(var kind : screen.attention().entrySet())
    <details open="${kind.getValue().size() <= 5}">
      <summary>${kind.getKey().label().in(lang)} (${kind.getValue().size()})</summary>
      <ul>
        @for(var notice : kind.getValue())
          <li>@if(notice.student() != null)<a href="${page.url(notice.student())}">${page.name(notice.student())}</a>: @endif${page.text(notice)}</li>
        @endfor
      </ul>
    </details>
  @endfor
</section>
