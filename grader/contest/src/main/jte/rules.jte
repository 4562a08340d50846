@param Page page
<p class="note rules">
  @if(page.byScore())
    ${page.say("Your best submission to each problem counts. The most points lead, and then the fewest steps. References set the pace and have no rank.")}
  @else
    ${page.say("The most problems solved lead, and then the least penalty: the minute of each solution, and 20 for each try before it. Only AC solves a problem, and compile errors are free.")}
  @endif
</p>
