import { Component, provideZonelessChangeDetection } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Game } from './recipe';

@Component({
  selector: 'app-root',
  imports: [Game],
  template: `<app-game [deal]="1" (won)="announce($event.moveCount)" />`,
})
export class App {
  announce(moveCount: number): void {
    document.title = `Won in ${moveCount} moves`;
  }
}

void bootstrapApplication(App, { providers: [provideZonelessChangeDetection()] });
