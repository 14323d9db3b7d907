<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
<name>Handrail</name>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Any errand may press “{label}” on {site} without asking, if no price is shown.</source>
<translation>Qualquer tarefa pode apertar “{label}” em {site} sem perguntar, se não houver preço.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>May book, send or pay on {site}, up to {amount}, {often}.</source>
<translation>Pode reservar, enviar ou pagar em {site}, até {amount}, {often}.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>May book or send on {site} if there is nothing to pay, {often}.</source>
<translation>Pode reservar ou enviar em {site} se não houver nada a pagar, {often}.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Never used.</source>
<translation>Nunca usada.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Used once.</source>
<translation>Usada uma vez.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>any number of times</source>
<translation>quantas vezes for preciso</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>It has ended.</source>
<translation>Já terminou.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>May fill in your saved card.</source>
<translation>Pode preencher seu cartão salvo.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>May also change or cancel.</source>
<translation>Também pode alterar ou cancelar.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Any errand may open {site} without asking.</source>
<translation>Qualquer tarefa pode abrir {site} sem perguntar.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Used up for now.</source>
<translation>Esgotada por enquanto.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>once</source>
<translation>uma vez</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>{count} times</source>
<translation>{count} vezes</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>once a day</source>
<translation>uma vez por dia</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>{count} times a day</source>
<translation>{count} vezes por dia</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>once a week</source>
<translation>uma vez por semana</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>{count} times a week</source>
<translation>{count} vezes por semana</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>once a month</source>
<translation>uma vez por mês</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>{count} times a month</source>
<translation>{count} vezes por mês</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Used {count} times.</source>
<translation>Usada {count} vezes.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>{amount} in all.</source>
<translation>{amount} no total.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>At most {amount} in all.</source>
<translation>No máximo {amount} no total.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Only if the page names “{words}”.</source>
<translation>Só se a página mencionar “{words}”.</translation>
</message>
<message>
<location filename="../../desktop/grants/grant_words.py" />
<source>Until {day}.</source>
<translation>Até {day}.</translation>
</message>
<message>
<location filename="../../desktop/grants/spending.py" />
<source>What starts by itself may spend {limit} a month on Claude. Settings can change that limit.</source>
<translation>O que começa sozinho pode gastar {limit} por mês com o Claude. Você pode mudar esse limite nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/grants/spending.py" />
<source>There is no monthly limit on what Claude may cost. You can set one in Settings.</source>
<translation>Não há limite mensal para o custo do Claude. Você pode definir um nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Opening an unexpected site, an “I am not a robot” test, or a code from your phone or bank.</source>
<translation>Abrir um site inesperado, um teste “Não sou um robô” ou um código do seu celular ou banco.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Anything that has a price.</source>
<translation>Tudo o que tiver preço.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>An extra that the site ticked, or a repeating charge.</source>
<translation>Um extra marcado pelo site ou uma cobrança recorrente.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Adding your Anthropic key in Settings. The errand cannot start without it.</source>
<translation>Adicionar sua chave da Anthropic nas Configurações. Sem ela, a tarefa não começa.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>The last step: every booking, payment or message waits for your yes.</source>
<translation>O último passo: toda reserva, pagamento ou mensagem espera pelo seu sim.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Deleting anything.</source>
<translation>Excluir qualquer coisa.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Changing, cancelling or deleting anything.</source>
<translation>Alterar, cancelar ou excluir qualquer coisa.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>A price over {amount}, or one that cannot be read.</source>
<translation>Um preço acima de {amount}, ou que não possa ser lido.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Signing in, if {site} asks for it. No login is saved for it.</source>
<translation>Entrar na conta, se {site} pedir. Não há login salvo para ele.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>Filling in your card.</source>
<translation>Preencher seu cartão.</translation>
</message>
<message>
<location filename="../../desktop/service/expected_asks.py" />
<source>This step from last time: {step}</source>
<translation>Este passo da última vez: {step}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Watching.</source>
<translation>Acompanhando.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It paused itself, because it did not work three times in a row. Last time: {detail}</source>
<translation>Pausou sozinho, porque não deu certo três vezes seguidas. Da última vez: {detail}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It paused itself, because the attached file “{detail}” is gone.</source>
<translation>Pausou sozinho, porque o arquivo anexado “{detail}” sumiu.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It paused itself, because the page could not be read for a long time. {detail}</source>
<translation>Pausou sozinho, porque a página ficou muito tempo sem poder ser lida. {detail}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It paused itself, because the page is different every time. Give it words to watch for.</source>
<translation>Pausou sozinho, porque a página muda toda vez. Diga quais palavras procurar.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Waiting for the internet.</source>
<translation>Esperando a internet.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Waiting for its last errand to end.</source>
<translation>Esperando a tarefa anterior terminar.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>This month’s spending limit is used up. You can raise it in Settings.</source>
<translation>O limite de gastos deste mês acabou. Você pode aumentá-lo nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>The folder cannot be opened. Handrail keeps trying.</source>
<translation>A pasta não abre. O Handrail continua tentando.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>The last look failed, and Handrail will try again later. {detail}</source>
<translation>A última consulta falhou, e o Handrail vai tentar de novo mais tarde. {detail}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Skipped, because {reason}.</source>
<translation>Não rodou, porque {reason}.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Skipped {count} times, because {reason}.</source>
<translation>Não rodou {count} vezes, porque {reason}.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Every day at {time}</source>
<translation>Todo dia às {time}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Every {days} at {time}</source>
<translation>Toda semana: {days}, às {time}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>When “{words}” is gone from {page}</source>
<translation>Quando “{words}” sumir de {page}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>When “{words}” appears on {page}</source>
<translation>Quando “{words}” aparecer em {page}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>When a file ({kinds}) lands in {folder}</source>
<translation>Quando um arquivo ({kinds}) chegar em {folder}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It will not start again.</source>
<translation>Não vai começar de novo.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>It will not start until you turn it back on.</source>
<translation>Não vai começar até você reativar.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Handrail was not running</source>
<translation>o Handrail não estava aberto</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>the computer was asleep</source>
<translation>o computador estava suspenso</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>there was no internet</source>
<translation>não havia internet</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>the last errand had not ended</source>
<translation>a tarefa anterior não tinha terminado</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>it was paused</source>
<translation>estava pausado</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>the month’s spending limit was used up</source>
<translation>o limite de gastos do mês tinha acabado</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>the day that it was meant for had passed</source>
<translation>o dia a que se destinava já tinha passado</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Every hour</source>
<translation>A cada hora</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>When the text of {page} changes</source>
<translation>Quando o texto de {page} mudar</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>When a file lands in {folder}</source>
<translation>Quando um arquivo chegar em {folder}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Next: {when}</source>
<translation>Próxima vez: {when}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Next look: {when}</source>
<translation>Próxima consulta: {when}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>On {day} at {time}</source>
<translation>Em {day} às {time}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>On the last day of every month at {time}</source>
<translation>No último dia de cada mês às {time}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>On day {day} of every month at {time}</source>
<translation>No dia {day} de cada mês às {time}</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_words.py" />
<source>Every {count} hours</source>
<translation>A cada {count} horas</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and start paying for this?</source>
<translation>Pode começar a pagar por isto?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, start it</source>
<translation>Sim, começar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>No</source>
<translation>Não</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>No, change something</source>
<translation>Não, quero mudar algo</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Always allow this site</source>
<translation>Sempre permitir este site</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Don’t ask again for this button</source>
<translation>Não perguntar de novo para este botão</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>What should be different?</source>
<translation>O que deve ser diferente?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>What you are saying yes to</source>
<translation>O que você está autorizando</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Open another site?</source>
<translation>Abrir outro site?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, open it</source>
<translation>Sim, abrir</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Give your card to this site?</source>
<translation>Informar seu cartão a este site?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, fill in my card</source>
<translation>Sim, preencher meu cartão</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Use your login at this other address?</source>
<translation>Usar seu login neste outro endereço?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, sign in there</source>
<translation>Sim, entrar lá</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Give this private detail to this site?</source>
<translation>Dar este dado privado a este site?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, fill it in</source>
<translation>Sim, preencher</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and pay?</source>
<translation>Pode pagar?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, pay</source>
<translation>Sim, pagar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and book?</source>
<translation>Pode reservar?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, book it</source>
<translation>Sim, reservar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and send this?</source>
<translation>Pode enviar isto?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, send it</source>
<translation>Sim, enviar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and change this?</source>
<translation>Pode alterar isto?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, change it</source>
<translation>Sim, alterar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and cancel this?</source>
<translation>Pode cancelar isto?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, cancel it</source>
<translation>Sim, cancelar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Go ahead and delete this?</source>
<translation>Pode excluir isto?</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Yes, delete it</source>
<translation>Sim, excluir</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Tell Handrail</source>
<translation>Dizer ao Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>For your errand: {task}</source>
<translation>Para a sua tarefa: {task}</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>Why Handrail asks: {reason}</source>
<translation>Por que o Handrail pergunta: {reason}</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/dialog.py" />
<source>The page, with the button marked</source>
<translation>A página, com o botão marcado</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/pictures.py" />
<source>Click to enlarge</source>
<translation>Clique para ampliar</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>This may have been sent already. Check your e-mail or the site first, or you could do it twice.</source>
<translation>Isto pode já ter sido enviado. Confira antes seu e-mail ou o site, para não fazer duas vezes.</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>{site} looks like {known}, but it is a different site. It may be a fake.</source>
<translation>{site} parece {known}, mas é outro site. Pode ser falso.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You said</source>
<translation>Você disse</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Your details</source>
<translation>Seus dados</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Saved by you</source>
<translation>Salvo por você</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Filled by the site</source>
<translation>Preenchido pelo site</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Claude’s choice</source>
<translation>Escolha do Claude</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>A field with no label</source>
<translation>Um campo sem nome</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Choice</source>
<translation>Escolha</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Day</source>
<translation>Dia</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Time</source>
<translation>Hora</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Handrail could not read a price. Check the picture.</source>
<translation>O Handrail não conseguiu ler o preço. Confira a imagem.</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>What</source>
<translation>O quê</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>When</source>
<translation>Quando</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Total</source>
<translation>Total</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Site</source>
<translation>Site</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Address</source>
<translation>Endereço</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Step</source>
<translation>Passo</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>The page says</source>
<translation>A página diz</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>Answers that will be sent</source>
<translation>Respostas que serão enviadas</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>(left empty)</source>
<translation>(em branco)</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/answers.py" />
<source>Ticked</source>
<translation>Marcado</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/answers.py" />
<source>Not ticked</source>
<translation>Desmarcado</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>The page changed after your yes.</source>
<translation>A página mudou depois do seu sim.</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>You may be charged more than once: {terms}</source>
<translation>Pode haver mais de uma cobrança: {terms}</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>It may cost more than the total. The page says: {terms}</source>
<translation>Pode custar mais que o total. A página diz: {terms}</translation>
</message>
<message>
<location filename="../../desktop/ui/approval/facts.py" />
<source>The site ticked this by itself: {extras}</source>
<translation>O site marcou isto por conta própria: {extras}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/asks.py" />
<source>Look and decide</source>
<translation>Ver e decidir</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/asks.py" />
<source>Your answer</source>
<translation>Sua resposta</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>Handrail has a question</source>
<translation>O Handrail tem uma pergunta</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/asks.py" />
<source>Answer</source>
<translation>Responder</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>For example: Book a table for two at Trattoria Rosa on Friday at 7 pm</source>
<translation>Por exemplo: Reserve uma mesa para dois na Cantina Rosa, sexta às 19h</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>What would you like done?</source>
<translation>O que você quer que seja feito?</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>Web site to start on</source>
<translation>Site por onde começar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>Attach a file</source>
<translation>Anexar arquivo</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Start</source>
<translation>Começar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>Web site, if you know it</source>
<translation>Site, se você souber</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>Write what you would like done first.</source>
<translation>Escreva primeiro o que você quer que seja feito.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>That is not a web address. Write it like example.com, or leave it empty.</source>
<translation>Isso não é um endereço de site. Escreva como exemplo.com.br, ou deixe em branco.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Remove {name}</source>
<translation>Remover {name}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/composer.py" />
<source>The file “{name}” is no longer there. Attach it again.</source>
<translation>O arquivo “{name}” não está mais lá. Anexe de novo.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>That answer is no longer needed</source>
<translation>Essa resposta não é mais necessária</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You picked</source>
<translation>Você escolheu</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You said yes</source>
<translation>Você disse sim</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You said no</source>
<translation>Você disse não</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You answered</source>
<translation>Você respondeu</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>The plan</source>
<translation>O plano</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Update</source>
<translation>Novidade</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Hidden text, kept from the AI</source>
<translation>Texto oculto, que a IA não viu</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Please note</source>
<translation>Atenção</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Asked for your yes</source>
<translation>Pediu o seu sim</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Asked you</source>
<translation>Perguntou a você</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>You said yes in advance</source>
<translation>Você autorizou antes</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Started</source>
<translation>Começou</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Carried on</source>
<translation>Continuou</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Sites: {sites}</source>
<translation>Sites: {sites}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/entries.py" />
<source>Finished when: {success}</source>
<translation>Termina quando: {success}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Watch a practice errand. It is free, and nothing real is booked.</source>
<translation>Veja uma tarefa de treino. É grátis, e nada é reservado de verdade.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>For real errands, Handrail needs a key from Anthropic, the maker of Claude.</source>
<translation>Para tarefas de verdade, o Handrail precisa de uma chave da Anthropic, que faz o Claude.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>What can Handrail do for you?</source>
<translation>O que o Handrail pode fazer por você?</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>It asks you before it books, pays or sends anything.</source>
<translation>Ele pergunta antes de reservar, pagar ou enviar qualquer coisa.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Search your errands</source>
<translation>Buscar nas suas tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Set up your key</source>
<translation>Configurar sua chave</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Book a table for two at an Italian restaurant near me, this Friday at 7 pm</source>
<translation>Reserve uma mesa para dois em um restaurante italiano perto de mim, nesta sexta às 19h</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Renew the books that I have on loan from the town library</source>
<translation>Renove os livros que peguei emprestados na biblioteca municipal</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Find the cheapest train to the coast on Saturday morning, but do not buy it</source>
<translation>Ache o ônibus mais barato para o litoral no sábado de manhã, mas não compre</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Open Settings</source>
<translation>Abrir Configurações</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Handrail needs a browser, and found none on this computer.</source>
<translation>O Handrail precisa de um navegador e não achou nenhum neste computador.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Your errands</source>
<translation>Suas tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Things to try</source>
<translation>Para experimentar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Waiting for you</source>
<translation>Esperando por você</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>No errand has those words in it.</source>
<translation>Nenhuma tarefa tem essas palavras.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/home.py" />
<source>Show older errands</source>
<translation>Mostrar tarefas mais antigas</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Go on</source>
<translation>Continuar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>This errand starts as soon as another one ends.</source>
<translation>Esta tarefa começa assim que outra terminar.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Progress</source>
<translation>Andamento</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Pause</source>
<translation>Pausar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>Take over</source>
<translation>Assumir</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>Opening the browser…</source>
<translation>Abrindo o navegador…</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>The page that Handrail is on</source>
<translation>A página em que o Handrail está</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>{done} of {total}</source>
<translation>{done} de {total}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>Use the browser’s own window. Claude sees nothing until you press Hand back.</source>
<translation>Use a janela do próprio navegador. O Claude não vê nada até você apertar Devolver.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>This errand was started outside this window, so it cannot be steered from here.</source>
<translation>Esta tarefa começou fora desta janela, então não pode ser controlada daqui.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/live.py" />
<source>Hand back</source>
<translation>Devolver</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Handrail goes back to the site, and shows you what it says before anything is cancelled.</source>
<translation>O Handrail volta ao site e mostra o que ele diz antes de cancelar qualquer coisa.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Something may have been sent to {site}. Handrail will not send it again without asking you.</source>
<translation>Algo pode ter sido enviado para {site}. O Handrail não envia de novo sem perguntar a você.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>That was only practice. A real errand goes the same way, with Claude finding the steps.</source>
<translation>Foi só um treino. Uma tarefa de verdade é igual, com o Claude descobrindo os passos.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Receipt</source>
<translation>Comprovante</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Receipt from earlier in this errand</source>
<translation>Comprovante anterior desta tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Ask Handrail to cancel this?</source>
<translation>Pedir ao Handrail para cancelar?</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Go to the site</source>
<translation>Ir ao site</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Something was sent to {site} before that.</source>
<translation>Antes disso, algo foi enviado para {site}.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Nothing had been sent.</source>
<translation>Nada tinha sido enviado.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Handrail or the computer closed in the middle of this errand.</source>
<translation>O Handrail ou o computador fechou no meio desta tarefa.</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>Try again</source>
<translation>Tentar de novo</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Finish in your own browser</source>
<translation>Termine no seu navegador</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>This site does not let Handrail in. Open it yourself, and copy your answers from here.</source>
<translation>Este site não deixa o Handrail entrar. Abra você mesmo e copie suas respostas daqui.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Start a real errand</source>
<translation>Começar uma tarefa de verdade</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Change</source>
<translation>Alterar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>The last page</source>
<translation>A última página</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Cancel this booking or order on the site.</source>
<translation>Cancele esta reserva ou pedido no site.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Not now</source>
<translation>Agora não</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>The site did not confirm this. Check there, or in your e-mail.</source>
<translation>O site não confirmou. Confira lá ou no seu e-mail.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Show downloaded files</source>
<translation>Mostrar arquivos baixados</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Finish in my own browser</source>
<translation>Terminar no meu navegador</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Cancel it</source>
<translation>Pedir cancelamento</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/outcome.py" />
<source>Please change this:</source>
<translation>Por favor, mude isto:</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/listing.py" />
<source>Save</source>
<translation>Salvar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>What is left for you to do</source>
<translation>O que falta você fazer</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>To do</source>
<translation>A fazer</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Deadline</source>
<translation>Prazo</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>Save as PDF</source>
<translation>Salvar em PDF</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>Taken straight from the page. Check who is being paid before you pay.</source>
<translation>Copiado direto da página. Confira quem vai receber antes de pagar.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>Booking</source>
<translation>Reserva</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>Save for my calendar</source>
<translation>Salvar para minha agenda</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Manage on the site</source>
<translation>Gerenciar no site</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Answers given</source>
<translation>Respostas dadas</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>The code to scan with your bank’s app</source>
<translation>O código para ler com o aplicativo do seu banco</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Payment code</source>
<translation>Código de pagamento</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>The site’s confirmation</source>
<translation>A confirmação do site</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>The site said: “{words}”</source>
<translation>O site disse: “{words}”</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt.py" />
<source>Saved as {name}.</source>
<translation>Salvo como {name}.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Reference</source>
<translation>Código</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Cancel by</source>
<translation>Cancelar até</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/receipt_files.py" />
<source>Claude’s cost</source>
<translation>Custo do Claude</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/reply_box.py" />
<source>Your message</source>
<translation>Sua mensagem</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/reply_box.py" />
<source>Tell Handrail something while it works</source>
<translation>Diga algo ao Handrail enquanto ele trabalha</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/reply_box.py" />
<source>Reply, for example: Actually, make it 8 pm</source>
<translation>Responda, por exemplo: Na verdade, mude para as 20h</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/reply_box.py" />
<source>Send</source>
<translation>Enviar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/rows.py" />
<source>Hidden text</source>
<translation>Texto oculto</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Its steps, pictures, receipt and downloads are deleted for good. This does not cancel a booking.</source>
<translation>Os passos, as imagens, o comprovante e os arquivos baixados são excluídos de vez. Isso não cancela uma reserva.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>How the errand stands</source>
<translation>Como está a tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Stop</source>
<translation>Parar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Delete this errand</source>
<translation>Excluir esta tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Back to errands</source>
<translation>Voltar às tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>No AI is involved</source>
<translation>Sem uso de IA</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Delete this errand?</source>
<translation>Excluir esta tarefa?</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Delete</source>
<translation>Excluir</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Show me</source>
<translation>Mostrar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>Claude has cost {amount}</source>
<translation>O Claude custou {amount}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/run_page.py" />
<source>A page hid instructions meant for an AI. Handrail kept them from Claude.</source>
<translation>Uma página escondeu instruções para uma IA. O Handrail não as passou ao Claude.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Waiting its turn</source>
<translation>Na fila</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Working</source>
<translation>Trabalhando</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Needs your answer</source>
<translation>Precisa de resposta</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Paused</source>
<translation>Em pausa</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>You are in control</source>
<translation>Você está no controle</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Running elsewhere</source>
<translation>Rodando em outro lugar</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Interrupted</source>
<translation>Interrompida</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Done</source>
<translation>Pronto</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>One thing left to do</source>
<translation>Falta uma coisa</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Not confirmed</source>
<translation>Sem confirmação</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Did not work</source>
<translation>Não deu certo</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/statuses.py" />
<source>Stopped</source>
<translation>Parada</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/timeline.py" />
<source>Not visible on the page, so not trusted and kept from the AI: {text}</source>
<translation>Não aparece na página, então não é confiável e a IA não viu: {text}</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/timeline.py" />
<source>One step</source>
<translation>Um passo</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/timeline.py" />
<source>This did not work.</source>
<translation>Isto não deu certo.</translation>
</message>
<message>
<location filename="../../desktop/ui/errands/timeline.py" />
<source>What has happened so far</source>
<translation>O que aconteceu até agora</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/offers.py" />
<source>Say yes in advance</source>
<translation>Autorizar antes</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/dialog.py" />
<source>Handrail goes ahead once without asking, if what it reads on the page fits these limits.</source>
<translation>O Handrail segue uma vez sem perguntar, se o que ele ler na página couber nestes limites.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/dialog.py" />
<source>Start the errand</source>
<translation>Começar a tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Everything that Handrail may do without asking. Taking one back counts at once.</source>
<translation>Tudo o que o Handrail pode fazer sem perguntar. Retirar uma autorização vale na hora.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>What you have allowed</source>
<translation>O que você autorizou</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Yes in advance</source>
<translation>Autorizações prévias</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Approved spreadsheets</source>
<translation>Planilhas aprovadas</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Don’t ask again</source>
<translation>Não perguntar de novo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Allowed sites</source>
<translation>Sites permitidos</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Take back</source>
<translation>Retirar</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Nothing. Handrail asks you every time.</source>
<translation>Nada. O Handrail pergunta toda vez.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Ended or used up: {count}</source>
<translation>Encerradas ou esgotadas: {count}</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/permissions.py" />
<source>Clear these</source>
<translation>Limpar estas</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>Stop what starts by itself at {limit} a month</source>
<translation>Parar o que começa sozinho ao chegar a {limit} por mês</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>What Claude costs, at Anthropic’s list prices. At the limit, errands stop and routines go on.</source>
<translation>O que o Claude custa, pela tabela da Anthropic. No limite, as tarefas param e as rotinas continuam.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>How much of the monthly limit is used</source>
<translation>Quanto do limite mensal já foi usado</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>In one month, spend at most</source>
<translation>Em um mês, gastar no máximo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>Monthly limit</source>
<translation>Limite mensal</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>See what was spent</source>
<translation>Ver o que foi gasto</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>Monthly spending</source>
<translation>Gastos do mês</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>{spent} of {limit} so far this month.</source>
<translation>{spent} de {limit} neste mês.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>{spent} so far this month.</source>
<translation>{spent} neste mês.</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>What was spent</source>
<translation>O que foi gasto</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>Deleted errands</source>
<translation>Tarefas excluídas</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Close</source>
<translation>Fechar</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/spending.py" />
<source>{count} other errands</source>
<translation>Outras {count} tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Only on</source>
<translation>Só em</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Up to</source>
<translation>Valor máximo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Only if it says</source>
<translation>Só se disser</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>In all, at most</source>
<translation>No total, no máximo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>How many times</source>
<translation>Quantas vezes</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>in all</source>
<translation>no total</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>a day</source>
<translation>por dia</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>a week</source>
<translation>por semana</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>a month</source>
<translation>por mês</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>In what time</source>
<translation>Em que período</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Until</source>
<translation>Válida até</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>It may fill in my saved card</source>
<translation>Pode preencher meu cartão salvo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>It may also change or cancel things</source>
<translation>Também pode alterar ou cancelar coisas</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>time</source>
<translation>vez</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Such as €15. Leave empty if it must be free</source>
<translation>Como R$ 80. Deixe em branco se tiver de ser grátis</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Optional: words of the item or date, such as Yoga</source>
<translation>Opcional: palavras do item ou da data, como Ioga</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Optional</source>
<translation>Opcional</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>At most</source>
<translation>No máximo</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>Handrail will still need you for:</source>
<translation>O Handrail ainda vai precisar de você para:</translation>
</message>
<message>
<location filename="../../desktop/ui/grants/terms.py" />
<source>times</source>
<translation>vezes</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/background.py" />
<source>Something went wrong. If it happens again, save a report for support in Settings.</source>
<translation>Algo deu errado. Se acontecer de novo, salve um relatório para o suporte nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/background.py" />
<source>That did not work: {reason}.</source>
<translation>Não deu certo: {reason}.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Folder</source>
<translation>Pasta</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Kinds of file</source>
<translation>Tipos de arquivo</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Cancel</source>
<translation>Cancelar</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/outside.py" />
<source>Copy</source>
<translation>Copiar</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/outside.py" />
<source>Copied</source>
<translation>Copiado</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/outside.py" />
<source>Copy {what}</source>
<translation>Copiar {what}</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/pictures.py" />
<source>This picture is no longer kept.</source>
<translation>Esta imagem não está mais guardada.</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/wording.py" />
<source>Yesterday</source>
<translation>Ontem</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/wording.py" />
<source>Today</source>
<translation>Hoje</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/wording.py" />
<source>Tomorrow</source>
<translation>Amanhã</translation>
</message>
<message>
<location filename="../../desktop/ui/kit/wording.py" />
<source>under {amount}</source>
<translation>menos de {amount}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Routines</source>
<translation>Rotinas</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Schedules</source>
<translation>Agendamentos</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>Logins and details</source>
<translation>Logins e dados</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/answers.py" />
<source>Choose a file</source>
<translation>Escolher um arquivo</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/answers.py" />
<source>Ask me</source>
<translation>Pergunte-me</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/answers.py" />
<source>A date, or words such as “next Tuesday”</source>
<translation>Uma data, ou palavras como “próxima terça”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Open {value}</source>
<translation>Abrir {value}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Press “{name}”</source>
<translation>Apertar “{name}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Point at “{name}”</source>
<translation>Apontar para “{name}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Fill in “{name}”</source>
<translation>Preencher “{name}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Choose “{input}”</source>
<translation>Escolher “{input}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Press the key {value}</source>
<translation>Apertar a tecla {value}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Fill in “{name}” from your saved logins and cards</source>
<translation>Preencher “{name}” com seus logins e cartões salvos</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Give a file to “{name}”</source>
<translation>Dar um arquivo a “{name}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Change tabs</source>
<translation>Trocar de aba</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Drag or draw by hand</source>
<translation>Arrastar ou desenhar à mão</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>It is done when the site says</source>
<translation>Termina quando o site diz</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Press “{name}” beside “{near}”</source>
<translation>Apertar “{name}” ao lado de “{near}”</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Steps. Untick one to drop it.</source>
<translation>Passos. Desmarque um para tirá-lo.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Answers and steps</source>
<translation>Respostas e passos</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Write * for a part that differs each time, such as a reference.</source>
<translation>Escreva * no lugar do que muda a cada vez, como um código.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>What it fills in</source>
<translation>O que ela preenche</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Saved answer</source>
<translation>Resposta salva</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Asks you first</source>
<translation>Pergunta antes</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Only if the site asks</source>
<translation>Só se o site pedir</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Name of {input}</source>
<translation>Nome de {input}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/editor.py" />
<source>Everything that it fills in needs a name.</source>
<translation>Tudo o que ela preenche precisa de um nome.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Name</source>
<translation>Nome</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Appointments</source>
<translation>Consultas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>When it applies</source>
<translation>Quando se aplica</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Any booking with a doctor or a dentist</source>
<translation>Qualquer consulta com médico ou dentista</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Instructions</source>
<translation>Instruções</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>I only book mornings, and never on a Monday.</source>
<translation>Só marco de manhã, e nunca na segunda.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Routine to use</source>
<translation>Rotina a usar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Change the manual</source>
<translation>Alterar o manual</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>New manual</source>
<translation>Novo manual</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>None</source>
<translation>Nenhuma</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Claude reads this, so leave passwords and card numbers out of it.</source>
<translation>O Claude lê isto, então não ponha senhas nem números de cartão.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/manuals.py" />
<source>Give the manual a name.</source>
<translation>Dê um nome ao manual.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Each row is sent only once. Pick a column, such as a member number, if you may correct rows later.</source>
<translation>Cada linha é enviada só uma vez. Escolha uma coluna, como a matrícula, se você talvez for corrigir linhas depois.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Leave as it is</source>
<translation>Deixar como está</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Tell rows apart by</source>
<translation>Distinguir as linhas por</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Columns</source>
<translation>Colunas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Say what the site should get in place of a value, such as “Female” for “F”.</source>
<translation>Diga o que o site deve receber no lugar de um valor, como “Feminino” para “F”.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Use these</source>
<translation>Usar estes</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>In place of {value}</source>
<translation>No lugar de {value}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>On the site</source>
<translation>No site</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>From the column</source>
<translation>Da coluna</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>All their values</source>
<translation>Todos os valores</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Column for {input}</source>
<translation>Coluna para {input}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>The same for every row</source>
<translation>Igual em todas as linhas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Replace values</source>
<translation>Trocar valores</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Values</source>
<translation>Valores</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Replace values of {input}</source>
<translation>Trocar valores de {input}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>(empty)</source>
<translation>(em branco)</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/matching.py" />
<source>Only the first {count} values are shown.</source>
<translation>Só os primeiros {count} valores aparecem.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>A routine repeats these steps with no AI and at no cost. It still asks before the last step.</source>
<translation>Uma rotina repete estes passos sem IA e sem custo. Ela ainda pergunta antes do último passo.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>Save as a routine</source>
<translation>Salvar como rotina</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>The site has changed. From now on, the routine would take these steps:</source>
<translation>O site mudou. De agora em diante, a rotina seguiria estes passos:</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>Save the repair</source>
<translation>Salvar o conserto</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>Save the results</source>
<translation>Salvar os resultados</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>Steps</source>
<translation>Passos</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>Results</source>
<translation>Resultados</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>The results were not saved</source>
<translation>Os resultados não foram salvos</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/offers.py" />
<source>See the routine</source>
<translation>Ver a rotina</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Exported. The file holds none of your answers, passwords, cards or permissions.</source>
<translation>Exportada. O arquivo não contém nenhuma das suas respostas, senhas, cartões ou permissões.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Show Handrail how</source>
<translation>Ensinar ao Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Import…</source>
<translation>Importar…</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Do it once, then repeat it for free. No AI is involved.</source>
<translation>Faça uma vez e repita de graça, sem usar IA.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Show Handrail an errand by doing it once, or press “Save as a routine” under a finished one.</source>
<translation>Mostre uma tarefa ao Handrail fazendo-a uma vez, ou aperte “Salvar como rotina” em uma que terminou.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Manuals</source>
<translation>Manuais</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Export</source>
<translation>Exportar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Claude will no longer follow it.</source>
<translation>O Claude não vai mais segui-lo.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Delete the manual</source>
<translation>Excluir o manual</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Spreadsheets</source>
<translation>Planilhas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Choose a spreadsheet</source>
<translation>Escolha uma planilha</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Import a routine</source>
<translation>Importar uma rotina</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Export the routine</source>
<translation>Exportar a rotina</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Schedules and manuals that use it will stop working.</source>
<translation>Os agendamentos e manuais que a usam vão parar de funcionar.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Standing instructions that Claude follows, such as “I only book mornings”.</source>
<translation>Instruções permanentes que o Claude segue, como “Só marco de manhã”.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>On {site}. Steps: {count}.</source>
<translation>Em {site}. Passos: {count}.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Run</source>
<translation>Executar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/offers.py" />
<source>Schedule</source>
<translation>Agendar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Edit</source>
<translation>Editar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Delete the manual “{name}”?</source>
<translation>Excluir o manual “{name}”?</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Delete the routine “{name}”?</source>
<translation>Excluir a rotina “{name}”?</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>No routines yet</source>
<translation>Nenhuma rotina ainda</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Fill from a spreadsheet</source>
<translation>Preencher com planilha</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/page.py" />
<source>Fills in: {inputs}</source>
<translation>Preenche: {inputs}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/preview.py" />
<source>Will be sent</source>
<translation>Será enviada</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/preview.py" />
<source>Rows</source>
<translation>Linhas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/preview.py" />
<source>Left out: {reason}</source>
<translation>De fora: {reason}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/preview.py" />
<source>Will be tried: {caution}</source>
<translation>Será tentada: {caution}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/preview.py" />
<source>What will happen</source>
<translation>O que vai acontecer</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>To send: {new}. Sent earlier: {earlier}. Left out: {bad}.</source>
<translation>A enviar: {new}. Já enviadas: {earlier}. De fora: {bad}.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Check on the site first. If it did arrive, it will be there twice.</source>
<translation>Confira antes no site. Se tiver chegado, vai ficar lá duas vezes.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>It did not arrive</source>
<translation>Não chegou</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Every row that this routine has sent can then be sent a second time.</source>
<translation>Toda linha que esta rotina já enviou poderá ser enviada uma segunda vez.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Back</source>
<translation>Voltar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Preview</source>
<translation>Conferir</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>It did not arrive: send it again</source>
<translation>Não chegou: enviar de novo</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Start sending</source>
<translation>Começar a enviar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>The row that was sent earlier stays on the site, so both will be there.</source>
<translation>A linha enviada antes continua no site, então as duas ficarão lá.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Forget what was sent?</source>
<translation>Esquecer o que foi enviado?</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Forget</source>
<translation>Esquecer</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Attach the files that the rows name</source>
<translation>Anexar os arquivos que as linhas citam</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Sheet</source>
<translation>Aba</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Handrail asks before the first row. You can then approve the rest.</source>
<translation>O Handrail pergunta antes da primeira linha. Depois você pode aprovar o resto.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Send row {number} again?</source>
<translation>Enviar a linha {number} de novo?</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>It is new</source>
<translation>É nova</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Fill “{routine}” from {file}</source>
<translation>Preencher “{routine}” com {file}</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Reading the file…</source>
<translation>Lendo o arquivo…</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>It is new: send it</source>
<translation>É nova: enviar</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Forget what was sent</source>
<translation>Esquecer o que foi enviado</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/sheet.py" />
<source>Send row {number} as a new one?</source>
<translation>Enviar a linha {number} como nova?</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Where it begins</source>
<translation>Onde começa</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Show Handrail an errand</source>
<translation>Mostrar uma tarefa ao Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Open the browser</source>
<translation>Abrir o navegador</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Handrail asks you before anything is booked, paid or sent.</source>
<translation>O Handrail pergunta antes de reservar, pagar ou enviar qualquer coisa.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Choose when</source>
<translation>Escolher quando</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Book the Tuesday class</source>
<translation>Reservar a aula de terça</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>A browser opens. Do the errand once yourself, and Handrail remembers the steps.</source>
<translation>Um navegador se abre. Faça a tarefa uma vez, e o Handrail guarda os passos.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>This is for real: what you book or pay for is booked or paid for.</source>
<translation>É para valer: o que você reservar ou pagar fica reservado ou pago.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Passwords and card numbers are never put in a routine.</source>
<translation>Senhas e números de cartão nunca entram em uma rotina.</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>Answers</source>
<translation>Respostas</translation>
</message>
<message>
<location filename="../../desktop/ui/routines/starting.py" />
<source>A date can be words such as “tomorrow” or “next Tuesday”.</source>
<translation>Uma data pode ser em palavras, como “amanhã” ou “próxima terça”.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/background.py" />
<source>When you close the window, Handrail keeps working. Its icon stays near the clock.</source>
<translation>Quando você fecha a janela, o Handrail continua trabalhando. O ícone dele fica perto do relógio.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/background.py" />
<source>This desktop has no place for Handrail’s icon, so keep the window open or minimised.</source>
<translation>Esta área de trabalho não tem lugar para o ícone do Handrail, então deixe a janela aberta ou minimizada.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/background.py" />
<source>In the background</source>
<translation>Em segundo plano</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/background.py" />
<source>Start Handrail when I log in</source>
<translation>Abrir o Handrail quando eu ligar o computador</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>What should Handrail do?</source>
<translation>O que o Handrail deve fazer?</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Book Tuesday’s 7 pm yoga class on example.org</source>
<translation>Reserve a aula de ioga de terça às 19h em exemplo.com.br</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Say yes in advance, so that it can finish while I am away</source>
<translation>Autorizar antes, para que termine enquanto eu estiver fora</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Handrail must be running, and the computer awake. Its window can be closed.</source>
<translation>O Handrail precisa estar aberto, e o computador ligado. A janela pode ficar fechada.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Change the schedule</source>
<translation>Alterar o agendamento</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Schedule an errand</source>
<translation>Agendar uma tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/dialog.py" />
<source>Schedule it</source>
<translation>Agendar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>History</source>
<translation>Histórico</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/history.py" />
<source>This errand is no longer on record.</source>
<translation>Esta tarefa não está mais guardada.</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifier.py" />
<source>Open</source>
<translation>Abrir</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/history.py" />
<source>It has not been due yet.</source>
<translation>Ainda não chegou a hora.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/history.py" />
<source>{when} (done late)</source>
<translation>{when} (com atraso)</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/offers.py" />
<source>Repeat on a schedule</source>
<translation>Repetir com agendamento</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>It will not start again, and its yes in advance is taken back. Nothing it booked is cancelled.</source>
<translation>Ele não começa de novo, e a autorização prévia é retirada. Nada do que ele reservou é cancelado.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>New schedule</source>
<translation>Novo agendamento</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Errands that start by themselves, also with this window closed.</source>
<translation>Tarefas que começam sozinhas, mesmo com esta janela fechada.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Book the same class every week, be there when tickets go on sale, or catch a slot that opens.</source>
<translation>Reserve a mesma aula toda semana, esteja lá quando abrirem as vendas ou pegue uma vaga que surgir.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Asks you before the last step.</source>
<translation>Pergunta a você antes do último passo.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Delete this schedule?</source>
<translation>Excluir este agendamento?</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>On</source>
<translation>Ativo</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Waiting</source>
<translation>Esperando</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Needs you</source>
<translation>Precisa de você</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Finished</source>
<translation>Encerrado</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Turn them back on</source>
<translation>Reativar todos</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Start when I log in</source>
<translation>Abrir ao ligar o computador</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>All schedules are paused.</source>
<translation>Todos os agendamentos estão pausados.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>After the computer restarts, schedules wait until you open Handrail.</source>
<translation>Depois que o computador reinicia, os agendamentos esperam até você abrir o Handrail.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Nothing is scheduled</source>
<translation>Nada agendado</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>Turn back on</source>
<translation>Reativar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/page.py" />
<source>{when}, to the minute</source>
<translation>{when}, em ponto</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Every day or week</source>
<translation>Todo dia ou toda semana</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Once, at a set time</source>
<translation>Uma vez, com hora marcada</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Every month</source>
<translation>Todo mês</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Every few hours</source>
<translation>A cada tantas horas</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>When a page changes</source>
<translation>Quando uma página mudar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>When a file lands in a folder</source>
<translation>Quando um arquivo chegar em uma pasta</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Day of the month</source>
<translation>Dia do mês</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Hours between</source>
<translation>Horas de intervalo</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Days</source>
<translation>Dias</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Every</source>
<translation>A cada</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>To the minute: open the site and sign in beforehand</source>
<translation>Em ponto: abrir o site e entrar na conta antes</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>If the time was missed, do it as soon as possible</source>
<translation>Se perder a hora, fazer assim que possível</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Page</source>
<translation>Página</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>These words appear</source>
<translation>Estas palavras aparecerem</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>These words go away</source>
<translation>Estas palavras sumirem</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Any change</source>
<translation>Houver qualquer mudança</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Watch for</source>
<translation>Agir quando</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Words to watch for</source>
<translation>Palavras a procurar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Minutes between looks</source>
<translation>Minutos entre as consultas</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Keep watching after the errand has worked</source>
<translation>Continuar acompanhando depois que a tarefa der certo</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>minutes. Looking costs nothing.</source>
<translation>minutos. Consultar não custa nada.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Look every</source>
<translation>Consultar a cada</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Any. Or name some, such as pdf, jpg</source>
<translation>Todos. Ou indique alguns, como pdf, jpg</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Choose the folder to watch</source>
<translation>Escolha a pasta a acompanhar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>The last day</source>
<translation>O último dia</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Each new file gets an errand of its own, with the file attached.</source>
<translation>Cada arquivo novo ganha sua própria tarefa, com o arquivo anexado.</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>hours</source>
<translation>horas</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Keep to {place} time when I travel</source>
<translation>Manter o horário de {place} quando eu viajar</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Choose…</source>
<translation>Escolher…</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Book now</source>
<translation>Reserve agora</translation>
</message>
<message>
<location filename="../../desktop/ui/schedules/when.py" />
<source>Sold out</source>
<translation>Esgotado</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Handrail cannot start real errands until you paste a key again.</source>
<translation>O Handrail não pode fazer tarefas de verdade até você colar uma chave de novo.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Your Anthropic key</source>
<translation>Sua chave da Anthropic</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/listing.py" />
<source>Remove</source>
<translation>Remover</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Handrail was started with a key, which it uses and does not save.</source>
<translation>O Handrail foi iniciado com uma chave, que ele usa e não salva.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Remove your key?</source>
<translation>Remover sua chave?</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Browser</source>
<translation>Navegador</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Download a browser</source>
<translation>Baixar um navegador</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Handrail uses {name} in a window of its own. It never sees your own tabs or history.</source>
<translation>O Handrail usa o {name} em uma janela própria. Ele nunca vê suas abas nem seu histórico.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Downloading. This can take a few minutes.</source>
<translation>Baixando. Isso pode levar alguns minutos.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Your key is saved in this computer’s password store.</source>
<translation>Sua chave está salva no cofre de senhas deste computador.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>Use another key</source>
<translation>Usar outra chave</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/key_and_browser.py" />
<source>No Chrome, Edge or Chromium was found. Handrail can download one for itself.</source>
<translation>Nenhum Chrome, Edge ou Chromium foi encontrado. O Handrail pode baixar um para ele.</translation>
</message>
<message>
<location filename="../../desktop/ui/workspace.py" />
<source>Settings</source>
<translation>Configurações</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/page.py" />
<source>Changes are saved as you make them.</source>
<translation>As mudanças são salvas na hora.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Same as this computer</source>
<translation>Igual ao computador</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Only until the errand ends</source>
<translation>Só até a tarefa terminar</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Which Claude</source>
<translation>Qual Claude</translation>
</message>
<message>
<location filename="../../desktop/ui/workspace.py" />
<source>Errands</source>
<translation>Tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>An errand that reaches a limit stops, and tells you so.</source>
<translation>Ao chegar a um limite, a tarefa é interrompida, e o Handrail avisa.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Light</source>
<translation>Claro</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Dark</source>
<translation>Escuro</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Colours</source>
<translation>Cores</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Language</source>
<translation>Idioma</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Appearance</source>
<translation>Aparência</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Keep pictures of pages</source>
<translation>Guardar imagens das páginas</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>{count} minutes</source>
<translation>{count} minutos</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Most that one errand may cost</source>
<translation>Custo máximo de uma tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Most steps in one errand</source>
<translation>Máximo de passos em uma tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Longest that one errand may work</source>
<translation>Tempo máximo de uma tarefa</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Errands at the same time</source>
<translation>Tarefas ao mesmo tempo</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Keep the page open for my answer</source>
<translation>Manter a página à espera da resposta</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Sonnet: right for most errands</source>
<translation>Sonnet: bom para a maioria das tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Opus: more capable, and costs more</source>
<translation>Opus: mais capaz e mais caro</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>Haiku: cheapest, for simple errands</source>
<translation>Haiku: o mais barato, para tarefas simples</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>For {count} days</source>
<translation>Por {count} dias</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/preferences.py" />
<source>The language changes the next time Handrail starts.</source>
<translation>O idioma muda na próxima vez que o Handrail for aberto.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Your errands are kept only on this computer. A receipt keeps its picture until you delete it.</source>
<translation>Suas tarefas ficam só neste computador. Um comprovante guarda sua imagem até você excluí-lo.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Saved as {name}. It holds no passwords, no pictures and nothing that you typed.</source>
<translation>Salvo como {name}. Não contém senhas, imagens nem nada que você digitou.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>This deletes every errand, receipt, routine and schedule, and your logins, cards, details and key. It cannot be undone, and it does not cancel any booking. Handrail then closes.</source>
<translation>Isto exclui todas as tarefas, comprovantes, rotinas e agendamentos, e seus logins, cartões, dados e chave. Não dá para desfazer, e nenhuma reserva é cancelada. Depois o Handrail fecha.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Your data</source>
<translation>Seus dados</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Save a report for support</source>
<translation>Salvar relatório para o suporte</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Delete all my data</source>
<translation>Excluir todos os meus dados</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Delete all my data?</source>
<translation>Excluir todos os meus dados?</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Delete everything</source>
<translation>Excluir tudo</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Deleting…</source>
<translation>Excluindo…</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Your data has been deleted</source>
<translation>Seus dados foram excluídos</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Handrail will now close.</source>
<translation>O Handrail vai fechar agora.</translation>
</message>
<message>
<location filename="../../desktop/ui/settings/records.py" />
<source>Handrail version {number}</source>
<translation>Handrail versão {number}</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Handrail stops an errand at {amount}, unless you change that in Settings.</source>
<translation>O Handrail interrompe uma tarefa ao chegar a {amount}, a menos que você mude isso nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>By our estimate, a usual errand costs {low} to {high}.</source>
<translation>Pela nossa estimativa, uma tarefa comum custa de {low} a {high}.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Your key</source>
<translation>Sua chave</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Open Anthropic’s site</source>
<translation>Abrir o site da Anthropic</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Open the page for keys</source>
<translation>Abrir a página de chaves</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Test and save</source>
<translation>Testar e salvar</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Your key works, and it is saved.</source>
<translation>Sua chave funciona e já está salva.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Anthropic did not accept that key. Copy all of it, and paste it again.</source>
<translation>A Anthropic não aceitou essa chave. Copie a chave inteira e cole de novo.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>A key is a long password that lets Handrail use Claude. You pay Anthropic for what you use.</source>
<translation>A chave é uma senha longa que deixa o Handrail usar o Claude. Você paga à Anthropic pelo que usar.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Make an account with Anthropic, and add a little credit under “Billing”.</source>
<translation>Crie uma conta na Anthropic e ponha um pouco de crédito em “Billing”.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Press “Create Key”, give it any name, and copy it.</source>
<translation>Aperte “Create Key”, dê qualquer nome e copie a chave.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Paste it here. It is kept in this computer’s own password store.</source>
<translation>Cole aqui. Ela fica no cofre de senhas deste computador.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Paste your key first. It is one long word that begins with sk-ant-.</source>
<translation>Cole sua chave primeiro. É uma palavra longa que começa com sk-ant-.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Testing your key…</source>
<translation>Testando sua chave…</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/key.py" />
<source>Continue</source>
<translation>Continuar</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Welcome to Handrail</source>
<translation>Boas-vindas ao Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>It runs errands on web sites for you: a table, a ticket, a form.</source>
<translation>Ele resolve coisas em sites para você: uma mesa, um ingresso, um formulário.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Watch a practice errand</source>
<translation>Ver uma tarefa de treino</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Set up for real errands</source>
<translation>Configurar para valer</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Look around first</source>
<translation>Só dar uma olhada</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>The practice is free and stays on this computer. No AI is involved.</source>
<translation>O treino é grátis, fica neste computador e não usa IA.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>You say it, and you watch it happen</source>
<translation>Você pede e vê acontecer</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Handrail opens a browser and does the clicking. You can pause, stop or take over at any time.</source>
<translation>O Handrail abre um navegador e dá os cliques. Você pode pausar, parar ou assumir a qualquer momento.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>It asks before it books, pays or sends</source>
<translation>Ele pergunta antes de reservar, pagar ou enviar</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>You see what is about to be sent, as read from the page, and you say yes or no.</source>
<translation>Você vê o que vai ser enviado, tal como está na página, e diz sim ou não.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>What leaves this computer</source>
<translation>O que sai deste computador</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Claude, an AI made by Anthropic, finds the steps. So your errand, your name and address, and pictures and text of the pages go to Anthropic. Your passwords, cards and private details do not.</source>
<translation>O Claude, uma IA feita pela Anthropic, descobre os passos. Por isso, sua tarefa, seu nome e endereço, e imagens e textos das páginas vão para a Anthropic. Suas senhas, cartões e dados privados não vão.</translation>
</message>
<message>
<location filename="../../desktop/ui/setup/welcome.py" />
<source>Practice: book two tickets for Jazz Night</source>
<translation>Treino: reservar dois ingressos para a Noite de Jazz</translation>
</message>
<message>
<location filename="../../desktop/ui/sidebar.py" />
<source>Places</source>
<translation>Seções</translation>
</message>
<message>
<location filename="../../desktop/ui/sidebar.py" />
<source>Running now</source>
<translation>Em andamento</translation>
</message>
<message>
<location filename="../../desktop/ui/sidebar.py" />
<source>You are here</source>
<translation>Você está aqui</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>A schedule needs you</source>
<translation>Um agendamento precisa de você</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>Handrail needs your yes</source>
<translation>O Handrail precisa do seu sim</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>A page hid instructions for Handrail</source>
<translation>Uma página escondeu instruções para o Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>They were ignored. It will ask you more often.</source>
<translation>Elas foram ignoradas. Ele vai perguntar mais vezes.</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/notifications.py" />
<source>A word from Handrail</source>
<translation>Um aviso do Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Your schedules start only while Handrail is open. To keep them going, minimise it instead.</source>
<translation>Seus agendamentos só começam com o Handrail aberto. Para que continuem, minimize em vez de sair.</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Open Handrail</source>
<translation>Abrir o Handrail</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Pause all</source>
<translation>Pausar tudo</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>Quit</source>
<translation>Sair</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>Quit Handrail?</source>
<translation>Sair do Handrail?</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Handrail is ready</source>
<translation>O Handrail está pronto</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Handrail is working</source>
<translation>O Handrail está trabalhando</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Handrail needs you</source>
<translation>O Handrail precisa de você</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>Handrail is paused</source>
<translation>O Handrail está pausado</translation>
</message>
<message>
<location filename="../../desktop/ui/tray/tray.py" />
<source>That could not be changed</source>
<translation>Não foi possível mudar isso</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>You do not have to save one. When a site asks for a card, you can take over and type it yourself.</source>
<translation>Você não precisa salvar um. Quando um site pedir cartão, você pode assumir e digitar.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Cards stay in this computer’s password store. Handrail asks you before it gives one to a site.</source>
<translation>Os cartões ficam no cofre de senhas deste computador. O Handrail pergunta antes de usar um deles em um site.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Remove this card?</source>
<translation>Remover este cartão?</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Add a card</source>
<translation>Adicionar cartão</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Handrail will forget “{name}”. The card itself keeps working.</source>
<translation>O Handrail vai esquecer “{name}”. O cartão continua funcionando.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Card number</source>
<translation>Número do cartão</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Expiry date</source>
<translation>Validade</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Security code</source>
<translation>Código de segurança</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Name on the card</source>
<translation>Nome no cartão</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Call it</source>
<translation>Apelido</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>No cards yet</source>
<translation>Nenhum cartão ainda</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>MM/YY</source>
<translation>MM/AA</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Leave empty to type it yourself each time</source>
<translation>Deixe em branco para digitar a cada vez</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/cards.py" />
<source>Optional, such as “Household card”</source>
<translation>Opcional, como “Cartão da casa”</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Save your name, address and phone once, and forms get filled in without questions.</source>
<translation>Salve seu nome, endereço e telefone uma vez, e os formulários são preenchidos sem perguntas.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Claude is shown names, addresses and the like. The rest is private: it stays in your keyring, and Handrail asks before it gives it to a site.</source>
<translation>O Claude vê nomes, endereços e dados parecidos. O resto é privado: fica no seu cofre de senhas, e o Handrail pergunta antes de dá-lo a um site.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Add my details</source>
<translation>Adicionar meus dados</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Me</source>
<translation>Eu</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Remove these details?</source>
<translation>Remover estes dados?</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Who</source>
<translation>Quem</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Such as “Ana” or “My son”</source>
<translation>Como “Ana” ou “Meu filho”</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Write the month in words: 3 May 1961</source>
<translation>Escreva o mês por extenso: 3 de maio de 1961</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Add another detail</source>
<translation>Adicionar outro dado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Private</source>
<translation>Privado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Name of the detail</source>
<translation>Nome do dado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Such as “Passport number”</source>
<translation>Como “Número do passaporte”</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Full name</source>
<translation>Nome completo</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>E-mail</source>
<translation>E-mail</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Phone</source>
<translation>Telefone</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Date of birth</source>
<translation>Data de nascimento</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Street address</source>
<translation>Endereço</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Town</source>
<translation>Cidade</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>State or region</source>
<translation>Estado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Postcode</source>
<translation>CEP</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Country</source>
<translation>País</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Add someone else</source>
<translation>Adicionar outra pessoa</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Handrail knows nothing about you yet</source>
<translation>O Handrail ainda não sabe nada sobre você</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Handrail will forget every detail saved for “{name}”.</source>
<translation>O Handrail vai esquecer todos os dados salvos de “{name}”.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>My details</source>
<translation>Meus dados</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Someone you run errands for</source>
<translation>Alguém para quem você faz tarefas</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>Keep “{name}” private</source>
<translation>Manter “{name}” privado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Change {name}</source>
<translation>Alterar {name}</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/details.py" />
<source>The detail itself</source>
<translation>O dado em si</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>In {source}, open the list of saved passwords from the menu, and look for “Export passwords”.</source>
<translation>No {source}, abra a lista de senhas salvas pelo menu e procure “Exportar senhas”.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>In {source}, look for “Export” in the File menu or in its settings, and choose CSV.</source>
<translation>No {source}, procure “Exportar” no menu Arquivo ou nas configurações e escolha CSV.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It is a note, a folder or something else that is not a login.</source>
<translation>É uma nota, uma pasta ou outra coisa que não é um login.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It is a card. You can add it under Cards.</source>
<translation>É um cartão. Você pode adicioná-lo em Cartões.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It was archived or in the bin.</source>
<translation>Estava arquivado ou na lixeira.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It has no password.</source>
<translation>Não tem senha.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It has no web address.</source>
<translation>Não tem endereço de site.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Its cells do not line up with the headings.</source>
<translation>As células não batem com os títulos das colunas.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Another program seems to have changed its password. Export again without opening the file.</source>
<translation>Outro programa parece ter alterado a senha. Exporte de novo sem abrir o arquivo.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Its accented letters cannot be read for certain. Export again without opening the file.</source>
<translation>Não dá para ler as letras acentuadas com certeza. Exporte de novo sem abrir o arquivo.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Another row has a different password for the same account, and that one was used.</source>
<translation>Outra linha tem uma senha diferente para a mesma conta, e ela foi usada.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>It differs from the login that Handrail already has, which was kept.</source>
<translation>É diferente do login que o Handrail já tem, que foi mantido.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Handrail cannot make its kind of one-time codes, so it has only the password.</source>
<translation>O Handrail não gera esse tipo de código de verificação, então guardou só a senha.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Import your logins</source>
<translation>Importar seus logins</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Importing</source>
<translation>Importando</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Save the file, then choose it here. It is read on this computer and sent nowhere.</source>
<translation>Salve o arquivo e escolha-o aqui. Ele é lido neste computador e não vai para lugar nenhum.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Choose the file…</source>
<translation>Escolher o arquivo…</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Exported passwords</source>
<translation>Senhas exportadas</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Choose the exported file</source>
<translation>Escolha o arquivo exportado</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Use the file's passwords instead</source>
<translation>Usar as senhas do arquivo</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Delete the file</source>
<translation>Excluir o arquivo</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Line {number}</source>
<translation>Linha {number}</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>They are in</source>
<translation>Eles estão no</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Added: {added}. Updated: {updated}. Already saved: {same}. Left out: {skipped}.</source>
<translation>Adicionados: {added}. Atualizados: {updated}. Já salvos: {same}. De fora: {skipped}.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>What was left out, and why</source>
<translation>O que ficou de fora, e por quê</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Now delete “{name}”. Anyone who opens that file can read your passwords.</source>
<translation>Agora exclua “{name}”. Quem abrir esse arquivo pode ler suas senhas.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>The file is deleted.</source>
<translation>O arquivo foi excluído.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/importing.py" />
<source>Saving your logins in this computer’s password store…</source>
<translation>Salvando seus logins no cofre de senhas deste computador…</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Handrail will forget the password for {name} and sign out of that site. Your account there stays.</source>
<translation>O Handrail vai esquecer a senha de {name} e sair desse site. Sua conta lá continua.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Leave empty to keep the saved one</source>
<translation>Deixe em branco para manter a que está salva</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>These stay in this computer’s password store. Each goes only to its own site, never to Claude.</source>
<translation>Ficam no cofre de senhas deste computador. Cada senha vai só para o seu site, nunca para o Claude.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Search logins</source>
<translation>Buscar logins</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Add one, or import them all from your browser or password manager.</source>
<translation>Adicione um, ou importe todos do seu navegador ou gerenciador de senhas.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Showing {shown} of {all}. Search to find the others.</source>
<translation>Mostrando {shown} de {all}. Busque para achar os outros.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Remove this login?</source>
<translation>Remover este login?</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>example.com</source>
<translation>exemplo.com.br</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Username or e-mail</source>
<translation>Usuário ou e-mail</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Password</source>
<translation>Senha</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Set-up key</source>
<translation>Chave de configuração</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Add a login</source>
<translation>Adicionar login</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Search by site or username</source>
<translation>Buscar por site ou usuário</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>No username</source>
<translation>Sem usuário</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Change this login</source>
<translation>Alterar este login</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>If the site asks for codes from an authenticator app, paste the set-up key that it shows beside its QR code, and Handrail will make the codes.</source>
<translation>Se o site pede códigos de um aplicativo autenticador, cole a chave de configuração que ele mostra ao lado do QR code, e o Handrail gera os códigos.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>No logins yet</source>
<translation>Nenhum login ainda</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>No login fits that search.</source>
<translation>Nenhum login corresponde a essa busca.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>One-time codes</source>
<translation>Códigos de verificação</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/logins.py" />
<source>Show or hide the password</source>
<translation>Mostrar ou ocultar a senha</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>Save these once, and you need not type them again. Paying still needs your yes.</source>
<translation>Salve uma vez e não precisa digitar de novo. Pagar continua dependendo do seu sim.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>Logins</source>
<translation>Logins</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>Cards</source>
<translation>Cartões</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/page.py" />
<source>Signed-in sites</source>
<translation>Sites conectados</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>Handrail stays signed in to these sites between errands. Your own browser is not affected.</source>
<translation>O Handrail continua conectado a estes sites entre as tarefas. O seu navegador não é afetado.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>A site appears here once an errand has signed in to it.</source>
<translation>Um site aparece aqui depois que uma tarefa entra nele.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>The next errand there will have to sign in again. A saved login stays saved.</source>
<translation>A próxima tarefa lá vai ter de entrar de novo. Um login salvo continua salvo.</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>Sign out</source>
<translation>Sair da conta</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>Sign out of {site}</source>
<translation>Sair de {site}</translation>
</message>
<message>
<location filename="../../desktop/ui/vault/sign_ins.py" />
<source>Not signed in anywhere</source>
<translation>Nenhum site conectado</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>An errand is still running. It will stop where it is, and you can go on with it next time.</source>
<translation>Uma tarefa ainda está em andamento. Ela para onde está, e você pode continuar da próxima vez.</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>Handrail could not start</source>
<translation>O Handrail não conseguiu iniciar</translation>
</message>
<message>
<location filename="../../desktop/ui/window.py" />
<source>Getting ready…</source>
<translation>Preparando…</translation>
</message>
<message>
<location filename="../../desktop/ui/workspace.py" />
<source>An errand needs your answer.</source>
<translation>Uma tarefa precisa da sua resposta.</translation>
</message>
</context>
<context>
<name>Engine</name>
<message>
<location filename="../../browser/agent/checker.py" />
<source>Claude says: “{0}”</source>
<translation>O Claude diz: “{0}”</translation>
</message>
<message>
<location filename="../../browser/agent/checker.py" />
<source>The result could not be checked.</source>
<translation>Não foi possível conferir o resultado.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The site did not confirm it.</source>
<translation>O site não confirmou.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The file was downloaded.</source>
<translation>O arquivo foi baixado.</translation>
</message>
<message>
<location filename="../../browser/agent/claude.py" />
<source>Claude's answer was cut off.</source>
<translation>A resposta do Claude foi cortada.</translation>
</message>
<message>
<location filename="../../browser/agent/claude.py" />
<source>Handrail tried several times.</source>
<translation>O Handrail tentou várias vezes.</translation>
</message>
<message>
<location filename="../../browser/agent/claude.py" />
<source>Go on with the errand later.</source>
<translation>Continue a tarefa mais tarde.</translation>
</message>
<message>
<location filename="../../browser/agent/claude.py" />
<source>Trying again in {0} s.</source>
<translation>Nova tentativa em {0} s.</translation>
</message>
<message>
<location filename="../../browser/agent/effects.py" />
<source>Use the tool “{0}”</source>
<translation>Usar a ferramenta “{0}”</translation>
</message>
<message>
<location filename="../../browser/agent/effects.py" />
<source>What this tool does may not be undone.</source>
<translation>O que esta ferramenta faz talvez não possa ser desfeito.</translation>
</message>
<message>
<location filename="../../browser/agent/errand.py" />
<source>Yes, book it again</source>
<translation>Sim, reservar de novo</translation>
</message>
<message>
<location filename="../../browser/agent/errand.py" />
<source>No, stop</source>
<translation>Não, parar</translation>
</message>
<message>
<location filename="../../browser/agent/errand.py" />
<source>You have booked this already: {0}.</source>
<translation>Você já reservou isto: {0}.</translation>
</message>
<message>
<location filename="../../browser/agent/errand.py" />
<source>Book it again?</source>
<translation>Reservar de novo?</translation>
</message>
<message>
<location filename="../../browser/agent/errand.py" />
<source>You had booked this already.</source>
<translation>Você já tinha reservado isto.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Anthropic did not accept your key.</source>
<translation>A Anthropic não aceitou sua chave.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Open Settings to paste it again.</source>
<translation>Abra as Configurações para colá-la de novo.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Your Anthropic key is not allowed to do this.</source>
<translation>Sua chave da Anthropic não tem permissão para isto.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Check it at console.anthropic.com, or paste another.</source>
<translation>Confira em console.anthropic.com ou cole outra.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Your Anthropic account has run out of credit, or has reached its spending limit.</source>
<translation>Sua conta na Anthropic ficou sem crédito ou chegou ao limite de gastos.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Add credit at console.anthropic.com, then go on with the errand.</source>
<translation>Ponha crédito em console.anthropic.com e continue a tarefa.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Anthropic does not offer the model named in Settings.</source>
<translation>A Anthropic não oferece o modelo escolhido nas Configurações.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Choose another there.</source>
<translation>Escolha outro lá.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Anthropic did not accept Handrail's request.</source>
<translation>A Anthropic não aceitou o pedido do Handrail.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Check the model in Settings, or update Handrail.</source>
<translation>Confira o modelo nas Configurações ou atualize o Handrail.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Handrail cannot reach Anthropic.</source>
<translation>O Handrail não consegue falar com a Anthropic.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Check your internet connection.</source>
<translation>Confira sua conexão com a internet.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>This network sent Handrail somewhere other than Anthropic.</source>
<translation>Esta rede mandou o Handrail para outro lugar, e não para a Anthropic.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>If it has a sign-in page, use that first.</source>
<translation>Se ela tiver uma página de acesso, entre por lá primeiro.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Claude is very busy at the moment.</source>
<translation>O Claude está muito ocupado no momento.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>credit balance</source>
<translation>credit balance</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>credit is too low</source>
<translation>credit is too low</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>spend limit</source>
<translation>spend limit</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>usage limit</source>
<translation>usage limit</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>The errand or its page is too long for Claude to take in.</source>
<translation>A tarefa ou a página é longa demais para o Claude.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Try it in smaller parts.</source>
<translation>Tente em partes menores.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Anthropic lost the thread of this errand twice in a row.</source>
<translation>A Anthropic perdeu o fio desta tarefa duas vezes seguidas.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Try to go on with it later.</source>
<translation>Tente continuar mais tarde.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>Claude declined to go on with this errand.</source>
<translation>O Claude se recusou a continuar esta tarefa.</translation>
</message>
<message>
<location filename="../../browser/agent/faults.py" />
<source>You can word it differently, or do it yourself.</source>
<translation>Você pode pedir de outro jeito ou fazer por conta própria.</translation>
</message>
<message>
<location filename="../../browser/agent/manuals.py" />
<source>Following your manual “{0}”.</source>
<translation>Seguindo o seu manual “{0}”.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>I have done it</source>
<translation>Já fiz</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>Try another way</source>
<translation>Tentar de outro jeito</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>Your bank is waiting for you to confirm the payment.</source>
<translation>Seu banco está esperando você confirmar o pagamento.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>Use its app, or press Take over to enter a code here.</source>
<translation>Use o aplicativo dele, ou aperte Assumir para digitar um código aqui.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>The site wants proof that a person is there.</source>
<translation>O site quer uma prova de que há uma pessoa.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>Press Take over, do its check, and hand back.</source>
<translation>Aperte Assumir, faça a verificação e devolva.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>Handrail keeps trying the same thing, and the page does not change.</source>
<translation>O Handrail fica tentando a mesma coisa, e a página não muda.</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>What should it do?</source>
<translation>O que ele deve fazer?</translation>
</message>
<message>
<location filename="../../browser/agent/supervision.py" />
<source>You can also take over.</source>
<translation>Você também pode assumir.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>You stopped the errand.</source>
<translation>Você parou a tarefa.</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>Google Chrome</source>
<translation>Google Chrome</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>Microsoft Edge</source>
<translation>Microsoft Edge</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>Handrail found no Chrome, Edge or Chromium on this computer.</source>
<translation>O Handrail não achou Chrome, Edge nem Chromium neste computador.</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>Install one, or let Handrail download one: in Settings, or with “handrail doctor --get-browser”.</source>
<translation>Instale um, ou deixe o Handrail baixar um: nas Configurações, ou com “handrail doctor --get-browser”.</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>The browser could not be downloaded.</source>
<translation>Não foi possível baixar o navegador.</translation>
</message>
<message>
<location filename="../../browser/driver/installed.py" />
<source>Check your internet connection, or install Chrome yourself.</source>
<translation>Confira sua conexão com a internet ou instale o Chrome.</translation>
</message>
<message>
<location filename="../../browser/driver/launch.py" />
<source>The browser would not start.</source>
<translation>O navegador não abriu.</translation>
</message>
<message>
<location filename="../../browser/driver/launch.py" />
<source>Restart the computer, or install Chrome again.</source>
<translation>Reinicie o computador ou instale o Chrome de novo.</translation>
</message>
<message>
<location filename="../../browser/driver/tabs.py" />
<source>The browser closed unexpectedly.</source>
<translation>O navegador fechou de repente.</translation>
</message>
<message>
<location filename="../../browser/driver/tabs.py" />
<source>Everything done so far is saved, and you can go on with the errand.</source>
<translation>Tudo o que foi feito está salvo, e você pode continuar a tarefa.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>The connection to {0} is not secure, so Handrail will not open it.</source>
<translation>A conexão com {0} não é segura, então o Handrail não vai abri-lo.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>Someone could be posing as the site, or its certificate may have run out.</source>
<translation>Alguém pode estar se passando pelo site, ou o certificado dele pode ter vencido.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} could not be found.</source>
<translation>{0} não foi encontrado.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>Check the address and the internet connection.</source>
<translation>Confira o endereço e a conexão com a internet.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} could not be reached, because this computer is not connected to the internet.</source>
<translation>{0} não abriu, porque este computador está sem internet.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} could not be reached through this network's proxy.</source>
<translation>{0} não abriu pelo proxy desta rede.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} could not be reached: it took too long to answer.</source>
<translation>{0} não abriu: demorou demais para responder.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} keeps sending the browser round in a circle.</source>
<translation>{0} fica mandando o navegador andar em círculos.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} wants a user name and password that Handrail does not have.</source>
<translation>{0} pede um usuário e uma senha que o Handrail não tem.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} answered with an error and no page.</source>
<translation>{0} respondeu com um erro, sem página.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>That page of {0} was the answer to a form, and cannot be shown without sending it again.</source>
<translation>Essa página de {0} era a resposta a um formulário, e não pode ser mostrada sem enviá-lo de novo.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>The browser was not allowed to open {0}.</source>
<translation>O navegador não teve permissão para abrir {0}.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>{0} could not be reached.</source>
<translation>{0} não abriu.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>It may be down for the moment.</source>
<translation>Pode estar fora do ar no momento.</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>The site</source>
<translation>O site</translation>
</message>
<message>
<location filename="../../browser/driver/unreachable.py" />
<source>What was sent may still have arrived: check before sending it again.</source>
<translation>O que foi enviado pode ter chegado: confira antes de enviar de novo.</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Give the login “{0}”, saved for {1}, to {2}</source>
<translation>Dar o login “{0}”, salvo para {1}, a {2}</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Another address of the same site may belong to someone else.</source>
<translation>Outro endereço do mesmo site pode pertencer a outra pessoa.</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Handrail will remember a yes.</source>
<translation>O Handrail vai se lembrar de um sim.</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>{0} at {1}</source>
<translation>{0} em {1}</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Give your “{0}” to {1}</source>
<translation>Dar seu dado “{0}” a {1}</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Give the “{0}” of {1} to {2}</source>
<translation>Dar o dado “{0}” de {1} a {2}</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>A site can read it as soon as it is typed.</source>
<translation>Um site pode lê-lo assim que é digitado.</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>Your routines will remember a yes.</source>
<translation>Suas rotinas vão se lembrar de um sim.</translation>
</message>
<message>
<location filename="../../browser/guard/consents.py" />
<source>The form is shown by {0}.</source>
<translation>O formulário é mostrado por {0}.</translation>
</message>
<message>
<location filename="../../browser/guard/deals.py" />
<source>The page keeps changing or sending more, so Handrail has stopped asking.</source>
<translation>A página não para de mudar ou de enviar mais coisas, então o Handrail parou de perguntar.</translation>
</message>
<message>
<location filename="../../browser/guard/deals.py" />
<source>Press Take over to finish it.</source>
<translation>Aperte Assumir para terminar.</translation>
</message>
<message>
<location filename="../../browser/guard/deals.py" />
<source>I have finished it myself</source>
<translation>Eu terminei por conta própria</translation>
</message>
<message>
<location filename="../../browser/guard/deals.py" />
<source>Leave it</source>
<translation>Deixar como está</translation>
</message>
<message>
<location filename="../../browser/guard/door.py" />
<source>This computer has no display, so the browser has no window to take over.</source>
<translation>Este computador não tem tela, então o navegador não tem janela para você assumir.</translation>
</message>
<message>
<location filename="../../browser/guard/door.py" />
<source>This page hides words from you, which Handrail kept from Claude: “{0}”</source>
<translation>Esta página esconde palavras de você, que o Handrail não mostrou ao Claude: “{0}”</translation>
</message>
<message>
<location filename="../../browser/guard/door.py" />
<source>{0} asks: “{1}”</source>
<translation>{0} pergunta: “{1}”</translation>
</message>
<message>
<location filename="../../browser/guard/filling.py" />
<source>Give the card “{0}” to {1}{2}</source>
<translation>Informar o cartão “{0}” a {1}{2}</translation>
</message>
<message>
<location filename="../../browser/guard/filling.py" />
<source>A site can read a card's details as soon as they are typed.</source>
<translation>Um site pode ler os dados do cartão assim que são digitados.</translation>
</message>
<message>
<location filename="../../browser/guard/filling.py" />
<source>{0}, in a form shown by {1}</source>
<translation>{0}, em um formulário exibido por {1}</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>Its address says that it cannot be taken back</source>
<translation>O endereço indica que isto não pode ser desfeito</translation>
</message>
<message>
<location filename="../../browser/guard/gate.py" />
<source>Answer OK to “{0}” on {1}</source>
<translation>Responder OK a “{0}” em {1}</translation>
</message>
<message>
<location filename="../../browser/guard/gate.py" />
<source>Open “{0}”</source>
<translation>Abrir “{0}”</translation>
</message>
<message>
<location filename="../../browser/guard/run_fence.py" />
<source>Fill in or send something on {0}</source>
<translation>Preencher ou enviar algo em {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Open {0}</source>
<translation>Abrir {0}</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>Your sign-in was not saved, so you will have to sign in next time.</source>
<translation>Sua sessão não foi salva, então você vai ter de entrar de novo da próxima vez.</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>Remember it</source>
<translation>Lembrar</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>Not now</source>
<translation>Agora não</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>Your keyring did not answer.</source>
<translation>Seu cofre de senhas não respondeu.</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>It may be locked.</source>
<translation>Ele pode estar trancado.</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>{0} as “{1}”</source>
<translation>{0} como “{1}”</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>You signed in to {0}{1}.</source>
<translation>Você entrou em {0}{1}.</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>Shall Handrail remember it for next time?</source>
<translation>O Handrail deve lembrar para a próxima vez?</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>This replaces the password that it has.</source>
<translation>Isso substitui a senha que ele tem.</translation>
</message>
<message>
<location filename="../../browser/guard/sign_ins.py" />
<source>The password stays in this computer’s password store.</source>
<translation>A senha fica no cofre de senhas deste computador.</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Looked at the page</source>
<translation>Olhou a página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Looked more closely</source>
<translation>Olhou mais de perto</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Read the page</source>
<translation>Leu a página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Searched the page</source>
<translation>Procurou na página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Looked at the open tabs</source>
<translation>Olhou as abas abertas</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Opened a new tab</source>
<translation>Abriu uma nova aba</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Went to another tab</source>
<translation>Foi para outra aba</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Closed a tab</source>
<translation>Fechou uma aba</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Waited</source>
<translation>Esperou</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Scrolled the page</source>
<translation>Rolou a página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Dragged something</source>
<translation>Arrastou algo</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Held the mouse button down</source>
<translation>Segurou o botão do mouse</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Let go of the mouse button</source>
<translation>Soltou o botão do mouse</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Went back</source>
<translation>Voltou</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Went forward</source>
<translation>Avançou</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Reloaded the page</source>
<translation>Recarregou a página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Let the page send a request to {0}</source>
<translation>Deixar a página enviar um pedido para {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>a button with no label</source>
<translation>um botão sem nome</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Press {0} on {1}</source>
<translation>Apertar {0} em {1}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Let “{0}” send its request to {1}</source>
<translation>Deixar “{0}” enviar seu pedido para {1}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Stopped at “{0}”, because you said no</source>
<translation>Parou em “{0}”, porque você disse não</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Stopped, because you said no</source>
<translation>Parou, porque você disse não</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Clicked {0}</source>
<translation>Clicou em {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Clicked on the page</source>
<translation>Clicou na página</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Pointed at {0}</source>
<translation>Apontou para {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Moved the pointer</source>
<translation>Moveu o ponteiro</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Entered {0} in {1}</source>
<translation>Preencheu {1} com {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Entered {0}</source>
<translation>Digitou {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Ticked {0}</source>
<translation>Marcou {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Unticked {0}</source>
<translation>Desmarcou {0}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Ticked</source>
<translation>Marcou</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Unticked</source>
<translation>Desmarcou</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>a box</source>
<translation>uma caixa</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Pressed a key</source>
<translation>Apertou uma tecla</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Pressed {0}</source>
<translation>Apertou {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Attached {0}</source>
<translation>Anexou {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Filled in {0} from your private details</source>
<translation>Preencheu {0} com seus dados privados</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>a field</source>
<translation>um campo</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Filled in {0} from your logins and cards</source>
<translation>Preencheu {0} com seus logins e cartões</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>Opened {0}</source>
<translation>Abriu {0}</translation>
</message>
<message>
<location filename="../../browser/guard/summaries.py" />
<source>an address</source>
<translation>um endereço</translation>
</message>
<message>
<location filename="../../browser/routines/making.py" />
<source>Nothing was pressed or filled in during that errand, so there is nothing to repeat.</source>
<translation>Nada foi apertado nem preenchido nessa tarefa, então não há o que repetir.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The site answered with an error.</source>
<translation>O site respondeu com um erro.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The site gave no proper answer.</source>
<translation>O site não deu uma resposta válida.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>Handrail saw nothing leave for the site.</source>
<translation>O Handrail não viu nada ser enviado ao site.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The site did not open.</source>
<translation>O site não abriu.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>{0} did not work.</source>
<translation>{0} não deu certo.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” did all its steps.</source>
<translation>“{0}” fez todos os passos.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>the site did not confirm it</source>
<translation>o site não confirmou</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>it knows no confirmation to find</source>
<translation>não sabe qual confirmação procurar</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” did all its steps, but {1}.</source>
<translation>“{0}” fez todos os passos, mas {1}.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” is done.</source>
<translation>“{0}” terminou.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>This step was a drag or a press on something with no name.</source>
<translation>Este passo era arrastar ou apertar algo sem nome.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” did not take “{1}”.</source>
<translation>“{0}” não aceitou “{1}”.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>It holds “{0}”.</source>
<translation>Lá está “{0}”.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>Several choices of “{0}” fit “{1}”.</source>
<translation>Várias opções de “{0}” combinam com “{1}”.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” offers no “{1}”.</source>
<translation>“{0}” não oferece “{1}”.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>It is not clear which tab is meant.</source>
<translation>Não está claro de qual aba se trata.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The file “{0}” was not given to this errand.</source>
<translation>O arquivo “{0}” não foi dado a esta tarefa.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The page has {0} things called “{1}”, and it is not clear which is meant.</source>
<translation>A página tem {0} coisas chamadas “{1}”, e não está claro qual é a certa.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}” is switched off on the page.</source>
<translation>“{0}” está desativado na página.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>{0} beside “{1}”</source>
<translation>{0} ao lado de “{1}”</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>“{0}”{1} is not on the page.</source>
<translation>“{0}”{1} não está na página.</translation>
</message>
<message>
<location filename="../../browser/routines/replay.py" />
<source>The site says: “{0}”</source>
<translation>O site diz: “{0}”</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>a “{0}” step needs a target</source>
<translation>um passo “{0}” precisa de um alvo</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>only http and https addresses can be opened</source>
<translation>só endereços http e https podem ser abertos</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>a secret is one of {0}</source>
<translation>um segredo é um destes: {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>a tab step is new, switch or close</source>
<translation>um passo de aba é new, switch ou close</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>a “{0}” step needs an input</source>
<translation>um passo “{0}” precisa de um campo</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>it must start at an http or https address</source>
<translation>ela precisa começar em um endereço http ou https</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>it needs at least one step</source>
<translation>ela precisa de pelo menos um passo</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>two inputs have the same name</source>
<translation>dois campos têm o mesmo nome</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>a step uses “{0}”, which is not one of its inputs</source>
<translation>um passo usa “{0}”, que não é um dos campos dela</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>“{0}” has no input called “{1}”.</source>
<translation>“{0}” não tem um campo chamado “{1}”.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>It has: {0}.</source>
<translation>Tem: {0}.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>There is no step {0}.</source>
<translation>Não existe o passo {0}.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>“{0}” has {1}.</source>
<translation>“{0}” tem {1}.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Value error,</source>
<translation>Value error,</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Extra inputs are not permitted</source>
<translation>Extra inputs are not permitted</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>unknown field</source>
<translation>campo desconhecido</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>That routine cannot be used: {0}{1}.</source>
<translation>Essa rotina não pode ser usada: {0}{1}.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>That is not a routine file, or it is damaged.</source>
<translation>Esse arquivo não é uma rotina, ou está danificado.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>That routine was saved by a newer Handrail.</source>
<translation>Essa rotina foi salva por um Handrail mais novo.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Install the latest one to use it.</source>
<translation>Instale o mais recente para usá-la.</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Press {0}</source>
<translation>Apertar {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Point at {0}</source>
<translation>Apontar para {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Fill in {0}</source>
<translation>Preencher {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Choose “{0}”</source>
<translation>Escolher “{0}”</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Press the key {0}</source>
<translation>Apertar a tecla {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Fill in the saved {0}</source>
<translation>Preencher o dado salvo: {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Give a file to {0}</source>
<translation>Dar um arquivo a {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>{0} tab</source>
<translation>Aba: {0}</translation>
</message>
<message>
<location filename="../../browser/routines/routine.py" />
<source>Drag or draw by hand</source>
<translation>Arrastar ou desenhar à mão</translation>
</message>
<message>
<location filename="../../browser/routines/sharing.py" />
<source>nothing, so give it a value</source>
<translation>nada, então informe um valor</translation>
</message>
<message>
<location filename="../../browser/routines/sharing.py" />
<source>{0} (step {1})</source>
<translation>{0} (passo {1})</translation>
</message>
<message>
<location filename="../../browser/routines/sharing.py" />
<source>It opens an address that holds your answer “{0}”, so it was not exported.</source>
<translation>Ela abre um endereço que contém sua resposta “{0}”, por isso não foi exportada.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>not ticked</source>
<translation>desmarcado</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” for “{1}” is a birth in the future.</source>
<translation>“{0}” em “{1}” é um nascimento no futuro.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>Check its year.</source>
<translation>Confira o ano.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” for “{1}” could be in {2} or {3}.</source>
<translation>“{0}” em “{1}” pode ser em {2} ou em {3}.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>Write the whole year.</source>
<translation>Escreva o ano completo.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” has no saved value, so it must be given one.</source>
<translation>“{0}” não tem valor salvo, então é preciso informar um.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” is empty, and the site needs it.</source>
<translation>“{0}” está em branco, e o site precisa dele.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” needs an e-mail address, and “{1}” is not one.</source>
<translation>“{0}” precisa de um e-mail, e “{1}” não é um.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” is a tick box, so it takes yes or no, not “{1}”.</source>
<translation>“{0}” é uma caixa de marcar, então aceita sim ou não, e não “{1}”.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>The site needs “{0}” to be ticked.</source>
<translation>O site exige que “{0}” esteja marcado.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” needs a number, and “{1}” is not one.</source>
<translation>“{0}” precisa de um número, e “{1}” não é um.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” for “{1}” could be {2} or {3}.</source>
<translation>“{0}” em “{1}” pode ser {2} ou {3}.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>Write it another way.</source>
<translation>Escreva de outro jeito.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>“{0}” needs a date, such as 2027-05-03 or “next Tuesday”, not “{1}”.</source>
<translation>“{0}” precisa de uma data, como 2027-05-03, e não “{1}”.</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>Does “{0}” for “{1}” mean {2} or {3}?</source>
<translation>“{0}” em “{1}” quer dizer {2} ou {3}?</translation>
</message>
<message>
<location filename="../../browser/routines/values.py" />
<source>Does the site want the day or the month first in “{0}”?</source>
<translation>O site quer primeiro o dia ou o mês em “{0}”?</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>The end date has already passed.</source>
<translation>A data final já passou.</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>A yes in advance must be good for at least one time.</source>
<translation>Uma autorização prévia precisa valer pelo menos uma vez.</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>To let Handrail fill in your card, set the most that it may pay.</source>
<translation>Para o Handrail preencher seu cartão, diga o máximo que ele pode pagar.</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>“{0}” is not an amount.</source>
<translation>“{0}” não é um valor.</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>Write it with its currency, like €15, $20 or R$ 80,50.</source>
<translation>Escreva com a moeda, como R$ 80,50, €15 ou $20.</translation>
</message>
<message>
<location filename="../../desktop/grants/advance.py" />
<source>Name the site, such as example.org.</source>
<translation>Diga qual é o site, como exemplo.com.br.</translation>
</message>
<message>
<location filename="../../desktop/language/formats.py" />
<source>Check the {0}.</source>
<translation>Confira este campo: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>There is no such errand.</source>
<translation>Essa tarefa não existe.</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>Only an errand that ran to its end can be saved as a routine.</source>
<translation>Só uma tarefa que foi até o fim pode ser salva como rotina.</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>The practice errand and spreadsheets already run from a routine.</source>
<translation>A tarefa de treino e as planilhas já usam uma rotina.</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>That errand has no repair to save.</source>
<translation>Essa tarefa não tem conserto para salvar.</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>Give the address of the page where it begins, such as example.org/book.</source>
<translation>Informe o endereço da página onde ela começa, como exemplo.com.br/reservar.</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>Show Handrail: {0}</source>
<translation>Mostrar ao Handrail: {0}</translation>
</message>
<message>
<location filename="../../desktop/routines/saving.py" />
<source>Give the routine a name: one line, of at most 100 letters.</source>
<translation>Dê um nome à rotina: uma linha, com até 100 letras.</translation>
</message>
<message>
<location filename="../../desktop/runs/allowance.py" />
<source>The errand stopped at {0}.</source>
<translation>A tarefa parou ao chegar ao {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/allowance.py" />
<source>This month's limit of ${0} for Claude is used up.</source>
<translation>O limite deste mês para o Claude, de US$ {0}, acabou.</translation>
</message>
<message>
<location filename="../../desktop/runs/allowance.py" />
<source>You can raise it in Settings.</source>
<translation>Você pode aumentá-lo nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/runs/apart_engine.py" />
<source>Handrail stopped unexpectedly.</source>
<translation>O Handrail parou de repente.</translation>
</message>
<message>
<location filename="../../desktop/runs/apart_engine.py" />
<source>Check on the site whether anything was sent before you go on.</source>
<translation>Antes de continuar, confira no site se algo foi enviado.</translation>
</message>
<message>
<location filename="../../desktop/runs/apart_engine.py" />
<source>Handrail could not start on that.</source>
<translation>O Handrail não conseguiu começar isso.</translation>
</message>
<message>
<location filename="../../desktop/runs/apart_engine.py" />
<source>Try again, or save a report for support in Settings.</source>
<translation>Tente de novo, ou salve um relatório para o suporte nas Configurações.</translation>
</message>
<message>
<location filename="../../desktop/runs/asking.py" />
<source>Number {0} is not waiting for an answer.</source>
<translation>O número {0} não está esperando resposta.</translation>
</message>
<message>
<location filename="../../desktop/runs/asking.py" />
<source>An approval needs allow: true or false.</source>
<translation>Uma aprovação precisa de allow: true ou false.</translation>
</message>
<message>
<location filename="../../desktop/runs/asking.py" />
<source>A question needs an answer in text.</source>
<translation>Uma pergunta precisa de uma resposta em texto.</translation>
</message>
<message>
<location filename="../../desktop/runs/asking.py" />
<source>That is not one of the choices.</source>
<translation>Essa não é uma das opções.</translation>
</message>
<message>
<location filename="../../desktop/runs/asking.py" />
<source>You said yes to this while the errand was waiting.</source>
<translation>Você disse sim a isto enquanto a tarefa esperava.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand is running in another Handrail window or terminal.</source>
<translation>Essa tarefa está rodando em outra janela ou terminal do Handrail.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>The message is empty.</source>
<translation>A mensagem está em branco.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>Say what you would like done, such as “Book a table for two on Friday”.</source>
<translation>Diga o que você quer que seja feito, como “Reserve uma mesa para dois na sexta”.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>The attached file “{0}” cannot be found.</source>
<translation>O arquivo anexado “{0}” não foi encontrado.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand has been started already.</source>
<translation>Essa tarefa já começou.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand is running already.</source>
<translation>Essa tarefa já está em andamento.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand has finished.</source>
<translation>Essa tarefa já foi concluída.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>Reply to it if you want something changed.</source>
<translation>Responda a ela se quiser mudar algo.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand has ended.</source>
<translation>Essa tarefa já terminou.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>That errand is not running.</source>
<translation>Essa tarefa não está em andamento.</translation>
</message>
<message>
<location filename="../../desktop/runs/engine.py" />
<source>This kind of errand takes no replies.</source>
<translation>Este tipo de tarefa não aceita respostas.</translation>
</message>
<message>
<location filename="../../desktop/runs/granting.py" />
<source>Your yes in advance does not cover this.</source>
<translation>Sua autorização prévia não cobre isto.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/agent.py" />
<source>Handrail has no Anthropic key yet.</source>
<translation>O Handrail ainda não tem uma chave da Anthropic.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/agent.py" />
<source>Paste one in Settings, or run “handrail key set”.</source>
<translation>Cole uma nas Configurações, ou use “handrail key set”.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>You said no, so the errand ended.</source>
<translation>Você disse não, então a tarefa terminou.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/agent.py" />
<source>Handrail could not read your Anthropic key.</source>
<translation>O Handrail não conseguiu ler sua chave da Anthropic.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Handrail could not open the site.</source>
<translation>O Handrail não conseguiu abrir o site.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/baskets.py" />
<source>An earlier try stopped half-way, and may have left something in your basket on {0}.</source>
<translation>Uma tentativa anterior parou no meio e pode ter deixado algo no seu carrinho em {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/baskets.py" />
<source>Check the total.</source>
<translation>Confira o total.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>Its routine cannot be run.</source>
<translation>A rotina dele não pode ser executada.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>{0} ({1}; saved: {2})</source>
<translation>{0} ({1}; salvo: {2})</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>Inputs: {0}</source>
<translation>Campos: {0}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>Part of it was sent</source>
<translation>Uma parte foi enviada</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>Nothing was sent</source>
<translation>Nada foi enviado</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>It stopped at step {0}.</source>
<translation>Parou no passo {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>Go on from this page yourself.</source>
<translation>Continue a partir desta página.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/manuals.py" />
<source>It was sent: do not run it again.</source>
<translation>Foi enviado: não execute de novo.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>Look at a watched page</source>
<translation>Consultar uma página acompanhada</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The page took too long to open.</source>
<translation>A página demorou demais para abrir.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The page leads on to another site, {0}.</source>
<translation>A página leva a outro site, {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The site wants you to sign in.</source>
<translation>O site quer que você entre na conta.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>Run one errand there, so that Handrail is signed in.</source>
<translation>Faça uma tarefa lá, para o Handrail ficar conectado.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The page shows no text.</source>
<translation>A página não mostra texto.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The site does not let Handrail see the page.</source>
<translation>O site não deixa o Handrail ver a página.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The site says that there is no such page.</source>
<translation>O site diz que essa página não existe.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/page_look.py" />
<source>The site asked Handrail to come less often.</source>
<translation>O site pediu que o Handrail venha menos vezes.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/practice.py" />
<source>This is practice, on a made-up site on your computer.</source>
<translation>Isto é um treino, em um site inventado no seu computador.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/practice.py" />
<source>No AI is involved: Handrail is replaying saved steps.</source>
<translation>Não há IA: o Handrail está repetindo passos salvos.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/practice.py" />
<source>You said no, and Handrail stopped.</source>
<translation>Você disse não, e o Handrail parou.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/practice.py" />
<source>It works the same way on real sites.</source>
<translation>Nos sites de verdade funciona do mesmo jeito.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/practice.py" />
<source>The practice errand stopped at step {0}.</source>
<translation>A tarefa de treino parou no passo {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Try again</source>
<translation>Tentar de novo</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>I will do this step myself</source>
<translation>Eu faço este passo</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Skip this step</source>
<translation>Pular este passo</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Stop</source>
<translation>Parar</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Go on with the next step</source>
<translation>Seguir para o próximo passo</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>You said no, so the routine stopped.</source>
<translation>Você disse não, então a rotina parou.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>The routine had already sent something when it was interrupted, so it was not run again.</source>
<translation>A rotina já tinha enviado algo quando foi interrompida, então não foi executada de novo.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>The site has changed since this routine was saved.</source>
<translation>O site mudou desde que esta rotina foi salva.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>You can save the repair: handrail routine repair {0}</source>
<translation>Você pode salvar o conserto: handrail routine repair {0}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>A routine cannot follow a reply without an Anthropic key.</source>
<translation>Sem uma chave da Anthropic, uma rotina não consegue seguir uma resposta.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Run it again with other answers.</source>
<translation>Execute-a de novo com outras respostas.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>It was saved from this errand: {0}</source>
<translation>Ela foi salva a partir desta tarefa: {0}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>The routine “{0}” stopped at step {1}.</source>
<translation>A rotina “{0}” parou no passo {1}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Finish the same job with these values, and nothing else.</source>
<translation>Termine o mesmo trabalho com estes valores, e nada mais.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>If the page no longer offers it, say so.</source>
<translation>Se a página não oferecer mais isso, avise.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>The routine is stuck at step {0}.</source>
<translation>A rotina travou no passo {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Claude takes over from here.</source>
<translation>O Claude assume daqui em diante.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>What would you like to do?</source>
<translation>O que você quer fazer?</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine.py" />
<source>Do just this step in the browser window, then come back: {0}</source>
<translation>Faça só este passo na janela do navegador e depois volte: {0}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>“{0}” meant {1}, which has passed, so the routine was not run.</source>
<translation>“{0}” queria dizer {1}, que já passou, por isso a rotina não foi executada.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Leave it empty</source>
<translation>Deixar em branco</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>It is on this computer or its own network.</source>
<translation>Ele fica neste computador ou na rede dele.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Let the routine “{0}” open {1}</source>
<translation>Deixar a rotina “{0}” abrir {1}</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>The routine came from a file, and you have not yet let it open this site.</source>
<translation>A rotina veio de um arquivo, e você ainda não a deixou abrir este site.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>You did not let the routine open {0}.</source>
<translation>Você não deixou a rotina abrir {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>The answer was none of the choices ({0}), so the errand stopped.</source>
<translation>A resposta não era nenhuma das opções ({0}), então a tarefa parou.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Should “{0}” be ticked?</source>
<translation>“{0}” deve ficar marcado?</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Not ticked</source>
<translation>Desmarcado</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>What should Handrail fill in for “{0}”?</source>
<translation>O que o Handrail deve preencher em “{0}”?</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>“{0}” was given no value, so the errand stopped.</source>
<translation>“{0}” ficou sem valor, por isso a tarefa parou.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Day first ({0})</source>
<translation>Primeiro o dia ({0})</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/routine_inputs.py" />
<source>Month first ({0})</source>
<translation>Primeiro o mês ({0})</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>If the site has changed, stop, and run the routine once by itself to repair it.</source>
<translation>Se o site mudou, pare e execute a rotina uma vez sozinha para consertá-la.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Go on with the next row</source>
<translation>Seguir para a próxima linha</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>I have signed in</source>
<translation>Já entrei na conta</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The site asked to sign in just as it was sent, so it may not have arrived.</source>
<translation>O site pediu para entrar na conta bem na hora do envio, então pode não ter chegado.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Check there.</source>
<translation>Confira lá.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The site has signed Handrail out.</source>
<translation>O site desconectou o Handrail.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>No row is lost.</source>
<translation>Nenhuma linha se perdeu.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Rows that are done: {0}.</source>
<translation>Linhas concluídas: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Rows that were sent earlier: {0}.</source>
<translation>Linhas já enviadas antes: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Rows that were sent but not confirmed: {0}.</source>
<translation>Linhas enviadas, mas não confirmadas: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Rows that may have been sent: {0}.</source>
<translation>Linhas que podem ter sido enviadas: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Rows that were not sent: {0}.</source>
<translation>Linhas não enviadas: {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Row {0} ({1}) is done.</source>
<translation>A linha {0} ({1}) foi concluída.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Row {0} ({1}) was sent, but not confirmed.</source>
<translation>A linha {0} ({1}) foi enviada, mas não confirmada.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Row {0} ({1}) may have been sent.</source>
<translation>A linha {0} ({1}) pode ter sido enviada.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Row {0} ({1}) was not sent.</source>
<translation>A linha {0} ({1}) não foi enviada.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>“{0}” is already sending a sheet.</source>
<translation>“{0}” já está enviando uma planilha.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Wait until it has finished.</source>
<translation>Espere terminar.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>These have no column, and are the same for every row.</source>
<translation>Estes campos não têm coluna e são iguais em todas as linhas.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Row {0} ({1}) is left out.</source>
<translation>A linha {0} ({1}) ficou de fora.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The results are in {0}.</source>
<translation>Os resultados estão em {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>You said no.</source>
<translation>Você disse não.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>It was interrupted.</source>
<translation>Houve uma interrupção.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Check on the site.</source>
<translation>Confira no site.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The site would not take the form, and nothing was sent.</source>
<translation>O site não aceitou o formulário, e nada foi enviado.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The price cannot be put under a limit, so Handrail asks for every row.</source>
<translation>Não dá para pôr um limite no preço, então o Handrail pergunta a cada linha.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Save its login, then go on with this errand.</source>
<translation>Salve o login dele e continue esta tarefa.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>Sign in in the browser window.</source>
<translation>Entre na conta pela janela do navegador.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>{0} rows in a row went wrong in the same way.</source>
<translation>{0} linhas seguidas deram errado do mesmo jeito.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>The rest of the rows were not sent.</source>
<translation>As outras linhas não foram enviadas.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/sheet.py" />
<source>You can go on with them later.</source>
<translation>Você pode continuar com elas depois.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>I have finished: save it</source>
<translation>Terminei: pode salvar</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Do not save it</source>
<translation>Não salvar</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Do the errand once in the browser window, up to the page that confirms it.</source>
<translation>Faça a tarefa uma vez na janela do navegador, até a página de confirmação.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>This is for real: what you book or pay for is booked or paid for.</source>
<translation>É para valer: o que você reservar ou pagar fica reservado ou pago.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Then come back here.</source>
<translation>Depois volte aqui.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>The routine was not saved.</source>
<translation>A rotina não foi salva.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Handrail saw no words of confirmation.</source>
<translation>O Handrail não viu palavras de confirmação.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Add them by editing the routine, or its runs will be unconfirmed.</source>
<translation>Adicione-as editando a rotina, ou ela vai terminar sem confirmação.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Handrail can only be shown an errand on a computer with a screen.</source>
<translation>Só dá para mostrar uma tarefa ao Handrail em um computador com tela.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>It is done when the site says “{0}”.</source>
<translation>Ela termina quando o site diz “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/runs/kinds/show.py" />
<source>Saved “{0}”, with {1} steps.</source>
<translation>“{0}” foi salva, com {1} passos.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>The errand is waiting for your answer, and will go on once you give it.</source>
<translation>A tarefa está esperando sua resposta e continua assim que você responder.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>Handrail was closed before the errand ended.</source>
<translation>O Handrail foi fechado antes de a tarefa terminar.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>You can go on with it.</source>
<translation>Você pode continuá-la.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>A page crashed or froze, so Handrail closed it.</source>
<translation>Uma página falhou ou travou, então o Handrail a fechou.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>Anything entered there is lost.</source>
<translation>O que foi preenchido nela se perdeu.</translation>
</message>
<message>
<location filename="../../desktop/service/page_watch.py" />
<source>Something went wrong inside Handrail.</source>
<translation>Algo deu errado dentro do Handrail.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>You can try to go on with the errand, or save a report for support.</source>
<translation>Você pode tentar continuar a tarefa ou salvar um relatório para o suporte.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>The browser is not open yet.</source>
<translation>O navegador ainda não abriu.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>Handrail itself booked, paid and sent nothing.</source>
<translation>O próprio Handrail não reservou, pagou nem enviou nada.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>Nothing was booked, paid or sent.</source>
<translation>Nada foi reservado, pago ou enviado.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>A request</source>
<translation>Um pedido</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>{0} may have been sent to {1}.</source>
<translation>{0} pode ter sido enviado para {1}.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>Check there before you try again.</source>
<translation>Confira lá antes de tentar de novo.</translation>
</message>
<message>
<location filename="../../desktop/runs/running.py" />
<source>{0} was sent to {1}.</source>
<translation>{0} foi enviado para {1}.</translation>
</message>
<message>
<location filename="../../desktop/runs/timed_start.py" />
<source>Handrail could not sign in to {0} ahead of time.</source>
<translation>O Handrail não conseguiu entrar em {0} com antecedência.</translation>
</message>
<message>
<location filename="../../desktop/runs/timed_start.py" />
<source>It will try again when the errand starts.</source>
<translation>Ele tenta de novo quando a tarefa começar.</translation>
</message>
<message>
<location filename="../../desktop/runs/timed_start.py" />
<source>Ready, and waiting for {0}.</source>
<translation>Tudo pronto, à espera de {0}.</translation>
</message>
<message>
<location filename="../../desktop/runs/timed_start.py" />
<source>Signing in ahead of time</source>
<translation>Entrando na conta com antecedência</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Only an errand that starts at a set time can be timed to the minute.</source>
<translation>Só uma tarefa com hora marcada pode começar em ponto.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Say what you would like done, such as “Book Tuesday's 7 pm yoga class”.</source>
<translation>Diga o que você quer que seja feito, como “Reserve a aula de ioga de terça às 19h”.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>The page to start on needs a web address, such as https://example.org.</source>
<translation>A página inicial precisa de um endereço, como https://exemplo.com.br.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Your yes in advance would end before the errand next runs.</source>
<translation>Sua autorização prévia terminaria antes da próxima vez da tarefa.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Choose a later end date.</source>
<translation>Escolha uma data final mais adiante.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>That time has already passed.</source>
<translation>Esse horário já passou.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Choose one in the future.</source>
<translation>Escolha um no futuro.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Choose the folder to watch.</source>
<translation>Escolha a pasta a acompanhar.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>That folder holds Handrail's own records.</source>
<translation>Essa pasta guarda os registros do próprio Handrail.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Choose another one.</source>
<translation>Escolha outra.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>The folder “{0}” cannot be opened.</source>
<translation>A pasta “{0}” não abre.</translation>
</message>
<message>
<location filename="../../desktop/service/schedule_editing.py" />
<source>Check that it exists.</source>
<translation>Confira se ela existe.</translation>
</message>
<message>
<location filename="../../desktop/sheets/cautions.py" />
<source>Handrail had to guess this file's accents.</source>
<translation>O Handrail teve de adivinhar os acentos deste arquivo.</translation>
</message>
<message>
<location filename="../../desktop/sheets/cautions.py" />
<source>If any is wrong, say no and save it as “CSV UTF-8”: {0}</source>
<translation>Se algum estiver errado, diga não e salve-o como “CSV UTF-8”: {0}</translation>
</message>
<message>
<location filename="../../desktop/sheets/cautions.py" />
<source>These have no column, so every row gets the routine's saved answer: {0}</source>
<translation>Estes campos não têm coluna, então todas as linhas recebem a resposta salva na rotina: {0}</translation>
</message>
<message>
<location filename="../../desktop/sheets/cells.py" />
<source>That file is larger than 50 MB, which is more than Handrail takes.</source>
<translation>Esse arquivo tem mais de 50 MB, acima do que o Handrail aceita.</translation>
</message>
<message>
<location filename="../../desktop/sheets/workbooks.py" />
<source>Split it into smaller files.</source>
<translation>Divida-o em arquivos menores.</translation>
</message>
<message>
<location filename="../../desktop/sheets/cells.py" />
<source>That sheet has more than 100,000 rows, which is more than Handrail takes.</source>
<translation>Essa planilha tem mais de 100.000 linhas, acima do que o Handrail aceita.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>That is not a spreadsheet that Handrail can read.</source>
<translation>Essa não é uma planilha que o Handrail consiga ler.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>Save it as .csv, .xlsx or .ods.</source>
<translation>Salve-a como .csv, .xlsx ou .ods.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>Handrail cannot tell how the text in that file is encoded.</source>
<translation>O Handrail não consegue saber a codificação do texto desse arquivo.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>Save it as “CSV UTF-8” or as .xlsx.</source>
<translation>Salve-o como “CSV UTF-8” ou .xlsx.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>“{0}” is not an encoding that Handrail knows.</source>
<translation>“{0}” não é uma codificação que o Handrail conheça.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>A quotation mark on line {0} is out of place or never closed.</source>
<translation>Na linha {0} há aspas fora do lugar ou que não fecham.</translation>
</message>
<message>
<location filename="../../desktop/sheets/delimited.py" />
<source>Mend it.</source>
<translation>Corrija isso.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>as long as there is nothing to pay</source>
<translation>desde que não haja nada a pagar</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>up to {0} a row and {1} in total</source>
<translation>até {0} por linha e {1} no total</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>{0} rows of a spreadsheet</source>
<translation>{0} linhas de uma planilha</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>Press “{0}” for the other {1} rows without asking each time, {2}</source>
<translation>Apertar “{0}” nas outras {1} linhas sem perguntar toda vez, {2}</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>A row that costs more or differs in its terms still asks.</source>
<translation>Se uma linha custar mais ou tiver outras condições, ele ainda pergunta.</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>If you say no, Handrail asks for every row.</source>
<translation>Se você disser não, o Handrail pergunta a cada linha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/remaining_rows.py" />
<source>{0} more rows like the one just sent</source>
<translation>Mais {0} linhas como a que acabou de ser enviada</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Not sent yet</source>
<translation>Ainda não enviada</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Sent, not confirmed</source>
<translation>Enviada, sem confirmação</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Maybe sent</source>
<translation>Talvez enviada</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Not sent</source>
<translation>Não enviada</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Site's reference</source>
<translation>Código do site</translation>
</message>
<message>
<location filename="../../desktop/sheets/results.py" />
<source>Handrail's note</source>
<translation>Nota do Handrail</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>The sheet has no column called “{0}”.</source>
<translation>A planilha não tem uma coluna chamada “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>No column is matched to an input.</source>
<translation>Nenhuma coluna corresponde a um campo.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>Columns: {0}.</source>
<translation>Colunas: {0}.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>Inputs: {0}.</source>
<translation>Campos: {0}.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>Its “{0}” is empty, so it cannot be told from other rows.</source>
<translation>“{0}” está em branco nela, então não dá para distingui-la das outras linhas.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>is the same as</source>
<translation>é igual à</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>has the same “{0}” as</source>
<translation>tem o mesmo “{0}” que a</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>It {0} row {1}.</source>
<translation>Ela {0} linha {1}.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>“{0}” is not a known choice of “{1}”, so the site may refuse it.</source>
<translation>“{0}” não é uma opção conhecida de “{1}”, então o site pode recusar.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>It has more cells than the header, so some may be in the wrong column.</source>
<translation>Ela tem mais células que o cabeçalho, então algumas podem estar na coluna errada.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>It looks like the sheet's total.</source>
<translation>Parece ser o total da planilha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>In the column “{0}”, does “{1}” mean {2} or {3}?</source>
<translation>Na coluna “{0}”, “{1}” quer dizer {2} ou {3}?</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>“{0}” holds a control code, which cannot be typed.</source>
<translation>“{0}” contém um código de controle, que não pode ser digitado.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>“{0}” holds “{1}”, which the spreadsheet put in place of the real value.</source>
<translation>“{0}” contém “{1}”, que a planilha pôs no lugar do valor de verdade.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>“{0}” is not written like the rest of “{1}”, so it is not clear what it means.</source>
<translation>“{0}” não está escrito como o resto de “{1}”, então não está claro o que quer dizer.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>“{0}” takes one file for each row.</source>
<translation>“{0}” aceita um arquivo por linha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/rows.py" />
<source>about {0}</source>
<translation>cerca de {0}</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Sent earlier, and confirmed.</source>
<translation>Enviada antes, e confirmada.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Sent earlier, but the site did not confirm it.</source>
<translation>Enviada antes, mas o site não confirmou.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>It may have been sent earlier.</source>
<translation>Pode ter sido enviada antes.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>A row with “{0}” was sent earlier, on {1}, and this looks like a correction of it.</source>
<translation>Uma linha com “{0}” já foi enviada, em {1}, e esta parece ser uma correção dela.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Change it on the site.</source>
<translation>Faça a alteração no site.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Row {0} is not one whose fate is unknown, so it cannot be sent again.</source>
<translation>A linha {0} não está entre as de destino incerto, então não pode ser enviada de novo.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>{0}, for each row of {1}</source>
<translation>{0}, para cada linha de {1}</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Handrail's copy of the sheet is gone.</source>
<translation>A cópia da planilha que o Handrail tinha sumiu.</translation>
</message>
<message>
<location filename="../../desktop/sheets/sheet_order.py" />
<source>Choose it again: no row is sent twice.</source>
<translation>Escolha-a de novo: nenhuma linha é enviada duas vezes.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>“{0}” cannot be found, or is not a file.</source>
<translation>“{0}” não foi encontrado, ou não é um arquivo.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>“{0}” could not be opened: {1}.</source>
<translation>Não foi possível abrir “{0}”: {1}.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>That is an old Excel file, or one with a password.</source>
<translation>Esse é um arquivo antigo do Excel, ou tem senha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>Save it as .xlsx with no password.</source>
<translation>Salve-o como .xlsx, sem senha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>“{0}” has no sheet called “{1}”.</source>
<translation>“{0}” não tem uma aba chamada “{1}”.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>“{0}” has no rows in it.</source>
<translation>“{0}” não tem nenhuma linha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>“{0}” has a header but no rows below it.</source>
<translation>“{0}” tem cabeçalho, mas nenhuma linha abaixo dele.</translation>
</message>
<message>
<location filename="../../desktop/sheets/table.py" />
<source>Column {0}</source>
<translation>Coluna {0}</translation>
</message>
<message>
<location filename="../../desktop/sheets/workbooks.py" />
<source>That file is damaged, or is not a spreadsheet.</source>
<translation>Esse arquivo está danificado, ou não é uma planilha.</translation>
</message>
<message>
<location filename="../../desktop/sheets/workbooks.py" />
<source>Open it in your spreadsheet program and save it again.</source>
<translation>Abra-o no seu programa de planilhas e salve de novo.</translation>
</message>
<message>
<location filename="../../desktop/sheets/workbooks.py" />
<source>That spreadsheet holds far more than Handrail takes.</source>
<translation>Essa planilha contém muito mais do que o Handrail aceita.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Another program is holding Handrail's records.</source>
<translation>Outro programa está usando os registros do Handrail.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Close it, then try again.</source>
<translation>Feche-o e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>The disk is full, so Handrail cannot keep its records.</source>
<translation>O disco está cheio, então o Handrail não consegue guardar seus registros.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Free some space, then try again.</source>
<translation>Libere espaço e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Handrail cannot read or write its records in {0}.</source>
<translation>O Handrail não consegue ler nem gravar seus registros em {0}.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Check that the folder is writable and has room.</source>
<translation>Confira se a pasta permite gravação e tem espaço.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Handrail's records in {0} are damaged.</source>
<translation>Os registros do Handrail em {0} estão danificados.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>They have been left as they are.</source>
<translation>Eles foram deixados como estão.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Restore that folder from a backup, or move it away to start afresh.</source>
<translation>Restaure essa pasta de um backup, ou tire-a de lá para começar do zero.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Handrail's records in {0} have been emptied or deleted, so it cannot tell what it has already sent.</source>
<translation>Os registros do Handrail em {0} foram esvaziados ou apagados, então ele não sabe o que já enviou.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Restore that folder from a backup.</source>
<translation>Restaure essa pasta de um backup.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Or move it away to start afresh, and check with each site before you repeat an errand.</source>
<translation>Ou tire-a de lá para começar do zero, e confira em cada site antes de repetir uma tarefa.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>These records were written by a newer Handrail.</source>
<translation>Estes registros foram gravados por um Handrail mais novo.</translation>
</message>
<message>
<location filename="../../desktop/store/database.py" />
<source>Install the latest one to open them.</source>
<translation>Instale o mais recente para abri-los.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>A manual's name is lower-case words with hyphens between them.</source>
<translation>O nome de um manual é feito de palavras em minúsculas separadas por hífens.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>Say when the manual applies, and write its instructions.</source>
<translation>Diga quando o manual se aplica e escreva as instruções.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>That is too long for one manual.</source>
<translation>Isso é longo demais para um manual.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>Shorten it, or split it in two.</source>
<translation>Encurte-o ou divida-o em dois.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>There is already a manual called “{0}”.</source>
<translation>Já existe um manual chamado “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>There is no manual called “{0}”.</source>
<translation>Não existe um manual chamado “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>Its {0} is too long.</source>
<translation>O {0} dele é longo demais.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>Its {0} must be UTF-8 text that begins with a name and a description between --- lines.</source>
<translation>O {0} dele precisa ser texto UTF-8 que comece com um nome e uma descrição entre linhas ---.</translation>
</message>
<message>
<location filename="../../desktop/store/manuals.py" />
<source>It needs a description, and a folder named in lower-case words with hyphens between them.</source>
<translation>Ele precisa de uma descrição e de uma pasta com nome em minúsculas separadas por hífens.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>It was not saved under this name.</source>
<translation>Ela não foi salva com este nome.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>Import it to use it.</source>
<translation>Importe-a para usar.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>There is no routine called “{0}”.</source>
<translation>Não existe uma rotina chamada “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>There is already a routine called “{0}”.</source>
<translation>Já existe uma rotina chamada “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>Choose another name.</source>
<translation>Escolha outro nome.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>“{0}” already exists.</source>
<translation>“{0}” já existe.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>Choose another name, or add --replace.</source>
<translation>Escolha outro nome ou acrescente --replace.</translation>
</message>
<message>
<location filename="../../desktop/store/routines.py" />
<source>“{0}” could not be written: {1}.</source>
<translation>Não foi possível gravar “{0}”: {1}.</translation>
</message>
<message>
<location filename="../../desktop/store/store.py" />
<source>That is not the id of an errand.</source>
<translation>Esse não é o código de uma tarefa.</translation>
</message>
<message>
<location filename="../../desktop/store/store.py" />
<source>That errand is still running.</source>
<translation>Essa tarefa ainda está em andamento.</translation>
</message>
<message>
<location filename="../../desktop/system/erasing.py" />
<source>Stop it first.</source>
<translation>Pare-a primeiro.</translation>
</message>
<message>
<location filename="../../desktop/system/erasing.py" />
<source>An errand is still running.</source>
<translation>Uma tarefa ainda está em andamento.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>American Express</source>
<translation>American Express</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>Write the expiry date as it stands on the card, like 08/29.</source>
<translation>Escreva a validade como está no cartão, por exemplo 08/29.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>That card number is not right.</source>
<translation>Esse número de cartão não está certo.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>Check it for a mistyped digit.</source>
<translation>Veja se não há um dígito errado.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>That card has expired.</source>
<translation>Esse cartão venceu.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>The security code is the three or four digits printed on the card.</source>
<translation>O código de segurança são os três ou quatro dígitos impressos no cartão.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>A card's name is not kept secret, so leave its number out of it.</source>
<translation>O apelido do cartão não fica em segredo, então não ponha o número nele.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>{0} ending {1}</source>
<translation>{0} final {1}</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>No card called “{0}” is saved.</source>
<translation>Não há cartão salvo chamado “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>Another card is already called “{0}”.</source>
<translation>Outro cartão já se chama “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/cards.py" />
<source>Give this one a different name.</source>
<translation>Dê outro nome a este.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Full name</source>
<translation>Nome completo</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Date of birth</source>
<translation>Data de nascimento</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Street address</source>
<translation>Endereço</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>State or region</source>
<translation>Estado</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Each detail needs a label, such as “Passport number”.</source>
<translation>Cada dado precisa de um nome, como “Número do passaporte”.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>“{0}” holds a card's number.</source>
<translation>“{0}” contém o número de um cartão.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Save it as a card.</source>
<translation>Salve-o como cartão.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>“{0}” is a secret.</source>
<translation>“{0}” é um segredo.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Save it as a login or a card.</source>
<translation>Salve-o como login ou cartão.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>“{0}” is no longer saved.</source>
<translation>“{0}” não está mais salvo.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>There is already someone called “{0}”.</source>
<translation>Já existe alguém chamado “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Fill in at least one detail.</source>
<translation>Preencha pelo menos um dado.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>No details are saved for “{0}”.</source>
<translation>Não há dados salvos de “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>“{0}” has no detail called “{1}”.</source>
<translation>“{0}” não tem um dado chamado “{1}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>“{0}” could not be read from your keyring.</source>
<translation>Não foi possível ler “{0}” do seu cofre de senhas.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Unlock it, or type the detail again.</source>
<translation>Desbloqueie-o ou digite o dado de novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Your keyring did not keep “{0}”.</source>
<translation>Seu cofre de senhas não guardou “{0}”.</translation>
</message>
<message>
<location filename="../../desktop/vault/details.py" />
<source>Say whose details these are, such as “Ana” or “My son”.</source>
<translation>Diga de quem são estes dados, como “Ana” ou “Meu filho”.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>That item is no longer in your keyring.</source>
<translation>Esse item não está mais no seu cofre de senhas.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>Save it again in Handrail.</source>
<translation>Salve-o de novo no Handrail.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>Handrail's data was deleted while this was being saved, so it was not saved.</source>
<translation>Os dados do Handrail foram excluídos enquanto isto era salvo, então não foi salvo.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>That item was saved by a newer Handrail.</source>
<translation>Esse item foi salvo por um Handrail mais novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>Update Handrail to use it.</source>
<translation>Atualize o Handrail para usá-lo.</translation>
</message>
<message>
<location filename="../../desktop/vault/entries.py" />
<source>That item is damaged in your keyring.</source>
<translation>Esse item está danificado no seu cofre de senhas.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>username loginusername loginname login user userid email emailaddress username2 username3</source>
<translation>username loginusername loginname login user userid email emailaddress username2 username3</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>password loginpassword pass passwd</source>
<translation>password loginpassword pass passwd</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>totp logintotp otpauth otpurl otpsecret onetimepassword otp</source>
<translation>totp logintotp otpauth otpurl otpsecret onetimepassword otp</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>name title account</source>
<translation>name title account</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>timepasswordchanged lastmodified modifytime</source>
<translation>timepasswordchanged lastmodified modifytime</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>cardnumber ccnumber</source>
<translation>cardnumber ccnumber</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>Export your passwords again, and choose CSV.</source>
<translation>Exporte suas senhas de novo e escolha CSV.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file is too large to be a list of passwords.</source>
<translation>Esse arquivo é grande demais para ser uma lista de senhas.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That ZIP file is damaged or locked with a password.</source>
<translation>Esse arquivo ZIP está danificado ou protegido por senha.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file holds no CSV list of passwords.</source>
<translation>Esse arquivo não contém uma lista de senhas em CSV.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file is empty.</source>
<translation>Esse arquivo está vazio.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That is not a CSV file.</source>
<translation>Esse não é um arquivo CSV.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file has two columns of passwords.</source>
<translation>Esse arquivo tem duas colunas de senhas.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file has no row of headings such as “url”, “username” and “password”.</source>
<translation>Esse arquivo não tem uma linha de títulos como “url”, “username” e “password”.</translation>
</message>
<message>
<location filename="../../desktop/vault/export_file.py" />
<source>That file is damaged or cut short at line {0}.</source>
<translation>Esse arquivo está danificado ou cortado na linha {0}.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>That is the address of an app, not of a web site.</source>
<translation>Esse é o endereço de um aplicativo, não de um site.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>That is not a web address.</source>
<translation>Isso não é um endereço de site.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>Write it like example.com.</source>
<translation>Escreva como exemplo.com.br.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>That is not a set-up key for one-time codes.</source>
<translation>Essa não é uma chave de configuração de códigos de verificação.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>It is the long row of letters that the site shows beside its QR code, not the six digits that change.</source>
<translation>Ela é a longa fileira de letras que o site mostra ao lado do QR code, e não os seis dígitos que mudam.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>The password is empty.</source>
<translation>A senha está em branco.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>The login for {0} is no longer saved.</source>
<translation>O login de {0} não está mais salvo.</translation>
</message>
<message>
<location filename="../../desktop/vault/logins.py" />
<source>Another login for that site already has that username.</source>
<translation>Outro login desse site já tem esse usuário.</translation>
</message>
<message>
<location filename="../../desktop/vault/sign_ins.py" />
<source>Your keyring did not keep what Handrail gave it, so the sign-in was not saved.</source>
<translation>Seu cofre de senhas não guardou o que o Handrail entregou, então a sessão não foi salva.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Windows Credential Manager</source>
<translation>Gerenciador de Credenciais do Windows</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Keychain Access</source>
<translation>Acesso às Chaves</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Passwords and Keys, or KWallet</source>
<translation>Senhas e Chaves, ou KWallet</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>This computer has no keyring running, so Handrail has nowhere safe to keep secrets, and it never puts them in a file.</source>
<translation>Este computador não tem um cofre de senhas ativo, então o Handrail não tem onde guardar segredos com segurança, e ele nunca os põe em um arquivo.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Install GNOME Keyring or KWallet, sign out and in again, then try once more.</source>
<translation>Instale o GNOME Keyring ou o KWallet, saia da sessão, entre de novo e tente outra vez.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Check that {0} opens, then try again.</source>
<translation>Confira se {0} abre e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Your keyring is locked.</source>
<translation>Seu cofre de senhas está trancado.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Unlock it in the window that your computer shows, or in {0}, then try again.</source>
<translation>Destranque-o na janela que o computador mostrar, ou em {0}, e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>This computer's keyring is switched off or replaced by the setting PYTHON_KEYRING_BACKEND.</source>
<translation>O cofre de senhas deste computador foi desativado ou substituído pela configuração PYTHON_KEYRING_BACKEND.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Handrail keeps secrets only in the system's own keyring.</source>
<translation>O Handrail só guarda segredos no cofre de senhas do próprio sistema.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Remove that setting, then try again.</source>
<translation>Remova essa configuração e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Your keyring did not answer properly.</source>
<translation>Seu cofre de senhas não respondeu direito.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Check that it opens in {0}, then try again.</source>
<translation>Confira se ele abre em {0} e tente de novo.</translation>
</message>
<message>
<location filename="../../desktop/vault/system.py" />
<source>Handrail {0}</source>
<translation>Handrail {0}</translation>
</message>
<message>
<location filename="../../desktop/vault/vault.py" />
<source>That does not look like a key.</source>
<translation>Isso não parece uma chave.</translation>
</message>
<message>
<location filename="../../desktop/vault/vault.py" />
<source>Copy it again: it is one long word, with no spaces.</source>
<translation>Copie de novo: é uma palavra longa, sem espaços.</translation>
</message>
<message>
<location filename="../../policies/budget.py" />
<source>its spending limit of ${0}</source>
<translation>limite de gastos de US$ {0}</translation>
</message>
<message>
<location filename="../../policies/budget.py" />
<source>its limit of {0} steps</source>
<translation>limite de {0} passos</translation>
</message>
<message>
<location filename="../../policies/budget.py" />
<source>its time limit of {0} minutes</source>
<translation>limite de tempo de {0} minutos</translation>
</message>
<message>
<location filename="../../policies/commit_state.py" />
<source>The page sends the same by itself</source>
<translation>A página envia o mesmo sozinha</translation>
</message>
<message>
<location filename="../../policies/commit_state.py" />
<source>The page changed after your yes, so Handrail asks again.</source>
<translation>A página mudou depois do seu sim, então o Handrail pergunta de novo.</translation>
</message>
<message>
<location filename="../../policies/commit_state.py" />
<source>You sent something to {0} yourself</source>
<translation>Você enviou algo para {0} por conta própria</translation>
</message>
<message>
<location filename="../../policies/comparison.py" />
<source>The page said “{0}”, and now says “{1}”.</source>
<translation>A página dizia “{0}”, e agora diz “{1}”.</translation>
</message>
<message>
<location filename="../../policies/comparison.py" />
<source>The page no longer says “{0}”.</source>
<translation>A página não diz mais “{0}”.</translation>
</message>
<message>
<location filename="../../policies/comparison.py" />
<source>The page now also says “{0}”.</source>
<translation>A página agora também diz “{0}”.</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>Only web addresses, which start with http or https, can be opened</source>
<translation>Só endereços de sites, que começam com http ou https, podem ser abertos</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>Addresses on this computer or its own network are closed, since the errand did not start on one</source>
<translation>Endereços deste computador ou da rede dele estão fechados, pois a tarefa não começou em um</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>It is one of the errand's sites</source>
<translation>É um dos sites da tarefa</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>The errand names no site, so it may search for one</source>
<translation>A tarefa não indica um site, então pode procurar um</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>A search led there</source>
<translation>Uma busca levou até lá</translation>
</message>
<message>
<location filename="../../policies/fence.py" />
<source>It is not one of the sites that this errand started with</source>
<translation>Não é um dos sites com que esta tarefa começou</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>A yes in advance must belong to one errand, schedule or sheet.</source>
<translation>Uma autorização prévia precisa ser de uma tarefa, agendamento ou planilha.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>A yes in advance needs an end date.</source>
<translation>Uma autorização prévia precisa de data final.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This question cannot be switched off.</source>
<translation>Esta pergunta não pode ser desativada.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>A limit cannot be below zero.</source>
<translation>Um limite não pode ser menor que zero.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>A limit in total needs a limit for each time, in the same currency.</source>
<translation>Um limite total precisa de um limite por vez, na mesma moeda.</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It was given for another errand</source>
<translation>Ela foi dada para outra tarefa</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This is a different site</source>
<translation>Este é outro site</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It has ended</source>
<translation>Ela já terminou</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>You allowed {0}</source>
<translation>Você permitiu {0}</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It only lets the site open</source>
<translation>Ela só deixa abrir o site</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>You asked not to be asked about this again</source>
<translation>Você pediu para não perguntar mais sobre isto</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>An earlier try may already have been sent</source>
<translation>Uma tentativa anterior pode já ter sido enviada</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It has just answered for this press</source>
<translation>Ele acabou de responder por este clique</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The page speaks of instalments or a repeating charge</source>
<translation>A página fala em parcelas ou cobrança recorrente</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The price is not beyond doubt, since the page says “{0}”</source>
<translation>O preço deixa dúvida, pois a página diz “{0}”</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This site looks like {0}, but is not</source>
<translation>Este site parece {0}, mas não é</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The site ticked an extra by itself</source>
<translation>O site marcou um extra por conta própria</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It does not cover your card</source>
<translation>Ela não cobre seu cartão</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It does not cover this kind of step</source>
<translation>Ela não cobre este tipo de passo</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This is a different step</source>
<translation>Este é outro passo</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>There is a price on the page</source>
<translation>Há um preço na página</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It has been used up</source>
<translation>Ela já se esgotou</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>{0} for today</source>
<translation>{0} por hoje</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>{0} for this {1}</source>
<translation>{0} neste período ({1})</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>It covers only what is free</source>
<translation>Ela só cobre o que é grátis</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This errand has already sent the same thing</source>
<translation>Esta tarefa já enviou a mesma coisa</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The page does not name “{0}”</source>
<translation>A página não menciona “{0}”</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The price could not be read</source>
<translation>Não foi possível ler o preço</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>The price is in {0}, and your limit is in {1}</source>
<translation>O preço está em {0}, e seu limite está em {1}</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>{0} is over your limit of {1}</source>
<translation>{0} passa do seu limite de {1}</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>This would pass your limit of {0} in total</source>
<translation>Isto passaria do seu limite total de {0}</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>up to {0}</source>
<translation>até {0}</translation>
</message>
<message>
<location filename="../../policies/grants.py" />
<source>You said yes in advance on {0}, {1}</source>
<translation>Você autorizou antes em {0}, {1}</translation>
</message>
<message>
<location filename="../../policies/permits.py" />
<source>The page wants to send something that you were asked about before</source>
<translation>A página quer enviar algo sobre o qual você já respondeu</translation>
</message>
<message>
<location filename="../../policies/permits.py" />
<source>The page wants to send the same thing again</source>
<translation>A página quer enviar a mesma coisa de novo</translation>
</message>
<message>
<location filename="../../policies/permits.py" />
<source>The page wants to send something more than you said yes to</source>
<translation>A página quer enviar algo além do que você aprovou</translation>
</message>
<message>
<location filename="../../policies/risk/boxes.py" />
<source>The site's question says that it cannot be taken back</source>
<translation>A pergunta do site indica que isto não pode ser desfeito</translation>
</message>
<message>
<location filename="../../policies/risk/boxes.py" />
<source>The site's question names a price</source>
<translation>A pergunta do site menciona um preço</translation>
</message>
<message>
<location filename="../../policies/risk/boxes.py" />
<source>The site warns that this cannot be taken back</source>
<translation>O site avisa que isto não pode ser desfeito</translation>
</message>
<message>
<location filename="../../policies/risk/boxes.py" />
<source>The site wants a confirmation, and Handrail cannot tell what for</source>
<translation>O site quer uma confirmação, e o Handrail não sabe de quê</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>Its label says that it cannot be taken back</source>
<translation>O nome do botão indica que isto não pode ser desfeito</translation>
</message>
<message>
<location filename="../../policies/risk/press.py" />
<source>A card's details go with it</source>
<translation>Os dados de um cartão vão junto</translation>
</message>
<message>
<location filename="../../policies/risk/press.py" />
<source>It is on the last step</source>
<translation>Está no último passo</translation>
</message>
<message>
<location filename="../../policies/risk/press.py" />
<source>It stands beside a total to pay</source>
<translation>Isto está ao lado de um total a pagar</translation>
</message>
<message>
<location filename="../../policies/risk/press.py" />
<source>It sends a form that cannot be taken back</source>
<translation>Isto envia um formulário, e não pode ser desfeito</translation>
</message>
<message>
<location filename="../../policies/risk/press.py" />
<source>This page can send things that Handrail cannot hold back</source>
<translation>Esta página pode enviar coisas que o Handrail não consegue segurar</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>It carries payment details</source>
<translation>Isto leva dados de pagamento</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>What it sends is named like something that cannot be taken back</source>
<translation>O que isto envia tem nome de algo que não pode ser desfeito</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>It removes something that the site keeps</source>
<translation>Isto remove algo que o site guarda</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>This site hides words from you, so everything unusual asks</source>
<translation>Este site esconde palavras de você, então o Handrail pergunta sobre tudo o que for incomum</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>A card has been filled in, so this could be the payment</source>
<translation>Um cartão foi preenchido, então isto pode ser o pagamento</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>Going back to this page would send its form again</source>
<translation>Voltar a esta página enviaria o formulário de novo</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>Handrail cannot tell what this does, and it sends something to the site</source>
<translation>O Handrail não sabe o que isto faz, e isto envia algo ao site</translation>
</message>
<message>
<location filename="../../policies/risk/request.py" />
<source>It only fetches something</source>
<translation>Isto só busca algo</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>“{0}” is not a time zone.</source>
<translation>“{0}” não é um fuso horário.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>Write one like Europe/Lisbon.</source>
<translation>Escreva um como America/Sao_Paulo.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>Choose at least one day of the week.</source>
<translation>Escolha pelo menos um dia da semana.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>The day of the month must be from 1 to 31.</source>
<translation>O dia do mês precisa ser de 1 a 31.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>The number of hours must be from 1 to 168.</source>
<translation>O número de horas precisa ser de 1 a 168.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>The page to watch needs a web address, such as https://example.org/slots.</source>
<translation>A página a acompanhar precisa de um endereço, como https://exemplo.com.br/vagas.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>Handrail looks at a page at most every {0} minutes, and at least weekly.</source>
<translation>O Handrail consulta uma página no máximo a cada {0} minutos, e pelo menos uma vez por semana.</translation>
</message>
<message>
<location filename="../../policies/schedule/triggers.py" />
<source>Type the words to watch for.</source>
<translation>Digite as palavras a procurar.</translation>
</message>
</context>
</TS>