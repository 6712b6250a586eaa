<script setup lang="ts">
import 'freecell-game';
import { ref } from 'vue';

const deal = ref(617);
const cells = ref<number | undefined>(2);
const heard = ref('');
const solution = ref<readonly string[]>([]);
const misuse = ref(false);
</script>

<template>
  <button id="next" @click="deal++">Next</button>
  <button id="bad" @click="deal = -1">Bad</button>
  <button id="clear" @click="cells = undefined">Clear</button>
  <output>{{ heard }}</output>
  <freecell-game
    id="game"
    class="game"
    :deal-number="deal"
    :cells="cells"
    :daily="false"
    :links="false"
    share-url="https://paper.example/"
    theme="dark"
    storage-key="none"
    time-zone="Europe/Rome"
    without="share"
    @hint="heard = $event.detail.notation"
    @move="heard = $event.detail.notation"
    @invalid-input="heard = $event.detail.attribute"
  />
  <freecell-solver :dealNumber="1" @solve="solution = $event.detail.moves" />

  <template v-if="misuse">
    <!-- @vue-expect-error -->
    <freecell-game :deal-number="{}" />
    <!-- @vue-expect-error -->
    <freecell-game @win="heard = $event.detail.notation" />
  </template>
</template>
