import vue from '@vitejs/plugin-vue';

export default {
  plugins: [
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('freecell-') } } }),
  ],
  build: { rolldownOptions: { input: ['vite.html', 'react.html', 'vue.html', 'manual/docs.html'] } },
};
