@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param ClassPage page
!{var bands = page.bands();}
!{long most = bands.stream().mapToLong(ClassPage.Band::students).max().orElse(0);}
!{var hardest = page.hardest();}
<section>
  <h2>${lang.say("Distribution")}</h2>
  <div class="scroll">
    <table id="distribution">
      <thead><tr><th>${lang.say("Points")}</th><th class="text">${lang.say("Students")}</th></tr></thead>
      <tbody>
        @for(var band : bands)
          <tr><th>${lang.translate(band.label())}</th>${PageParts.bar(band.students(), most)}</tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
@if(!hardest.isEmpty())
  <section>
    <h2>${lang.say("Hardest tests")}</h2>
    <div class="scroll" tabindex="0" role="region" aria-label="${lang.say("Hardest tests")}">
      <table id="hardest">
        <thead><tr><th>${lang.say("Test")}</th><th>${lang.say("Passed")}</th><th>${lang.say("Mean share")}</th><th class="text">${lang.say("Input")}</th></tr></thead>
        <tbody>
          @for(var hard : hardest)
            <tr>
              <th>${hard.part().id()}, ${hard.test().name()}</th>
              <td>${lang.say("{#0} of {#1}", hard.passed(), hard.tried())}</td>
              <td>${Figures.score(hard.meanShare())}</td>
              <td class="text"><code>${hard.boards()}</code></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
  </section>
@endif
